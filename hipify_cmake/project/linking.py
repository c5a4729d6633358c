"""Turns links to NVIDIA's libraries into links to ROCm's, and chooses how each target is linked."""

import re

from ..dropin.cuda_libraries import EQUIVALENTS, RUNTIME, library_named
from ..dropin.genex import Item
from ..toolchain.libraries import LIBRARIES
from .survey import Survey

# What the link needs of CMAKE_CXX_FLAGS, which CMake gives to the C++ compiler's link only.
_NEEDED_TO_LINK = r"-pthread|-static-lib\S+|-Wl,\S+|-[lL]\S+|-fuse-ld=\S+|-pg|-fsanitize=\S+"


def cuda_library(survey: Survey, link: str) -> str | None:
    """A project's own target may be named like one of NVIDIA's libraries."""
    return None if link in survey.own_targets else library_named(link)


def rocm_link(survey: Survey, item: Item, blas: str, dropped: dict[str, str]) -> list[Item] | None:
    """Files, not ROCm's targets: an exported target then needs no package of ROCm's found first."""
    library = cuda_library(survey, item.text)
    if library is None:
        return None
    if survey.platform != "amd":
        return []
    equivalent, installed = (
        EQUIVALENTS.get(library, ""),
        survey.installed | {RUNTIME: survey.project["RUNTIME"]},
    )
    equivalent = blas if equivalent == "hipblas" else equivalent
    if not equivalent:
        dropped[f"the link to {library}"] = "ROCm has no equivalent of it that this tool can use"
    elif equivalent not in installed:
        dropped[f"the link to {library}"] = (
            f"{LIBRARIES[equivalent].title} was not found. {LIBRARIES[equivalent].remedy}"[:-1]
        )
    return [Item(installed[equivalent], item.guards)] if installed.get(equivalent) else []


def host_options(survey: Survey, name: str) -> list[str]:
    """For a target that clang links for its device code, though the C++ compiler made its objects."""
    flags = survey.folder_of(name)["CMAKE_CXX_FLAGS"].split()
    options = [flag for flag in flags if re.fullmatch(_NEEDED_TO_LINK, flag)]
    values = (value for each in [name, *survey.linked_in(name)] for value in survey.targets[each].values())
    if any("-fopenmp" in text for text in (*flags, *values)):
        options.append("-fopenmp=libgomp" if survey.project["CXX_COMPILER_ID"] == "GNU" else "-fopenmp")
    return options
