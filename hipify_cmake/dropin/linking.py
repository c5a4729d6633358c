"""Turns links to NVIDIA's libraries into links to ROCm's, and chooses how each target is linked."""

from __future__ import annotations

import glob
import os
import re

from ..toolchain.libraries import LIBRARIES
from .cuda_libraries import RUNTIME, twin_of
from .genex import Item, evaluate, parse
from .roles import cuda_library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .survey import Survey

# What the link needs of CMAKE_CXX_FLAGS, which CMake gives to the C++ compiler's link only.
_NEEDED_TO_LINK = r"-pthread|-static-lib\S+|-Wl,\S+|-[lL]\S+|-fuse-ld=\S+|-pg|-fsanitize=\S+"


def is_on(value: str) -> bool:
    return evaluate(parse(f"$<BOOL:{value}>"), {}) == "1"


def openmp_runtime(survey: Survey) -> str:
    """Code that clang compiles with -fopenmp needs LLVM's runtime; GCC's will not do."""
    top = os.path.dirname(os.path.dirname(os.path.realpath(survey.project["HIP_COMPILER"])))
    patterns = (f"{glob.escape(top)}/lib/{folder}libomp.so" for folder in ("", "*/"))
    return next((path for pattern in patterns for path in glob.glob(pattern)), "")


class Links:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._installed = dict(entry.split("=", 1) for entry in survey.project.entries("INSTALLED"))
        self._installed[RUNTIME] = survey.project["RUNTIME"]

    def replace(self, item: Item, blas: str, dropped: dict[str, str]) -> list[Item] | None:
        """Files, not ROCm's targets: an exported target then needs no package of ROCm's found first."""
        library = cuda_library(self._survey, item.text)
        if library is None:
            return None
        twin = twin_of(library)
        twin = (blas or twin) if twin == "hipblas" else twin
        if self._survey.project["PLATFORM"] != "amd":
            return []
        if not twin:
            dropped[f"the link to {library}"] = "ROCm has no twin of it that this tool can use"
        elif twin not in self._installed:
            dropped[f"the link to {library}"] = (
                f"{LIBRARIES[twin].title} was not found. {LIBRARIES[twin].remedy}"[:-1]
            )
        return [Item(self._installed[twin], item.guards)] if self._installed.get(twin) else []

    def host_options(self, name: str) -> list[str]:
        """For a target that clang links for its device code, though the C++ compiler made its objects."""
        target = self._survey.targets[name]
        flags = self._survey.folders[target["SOURCE_DIR"]]["CXX_FLAGS"].split()
        options = [flag for flag in flags if re.fullmatch(_NEEDED_TO_LINK, flag)]
        linked = [self._survey.targets[other] for other in self._survey.linked_in(name)]
        words = " ".join([*flags, *(value for each in [target, *linked] for value in each.values())])
        if "-fopenmp" in words:
            options.append(
                "-fopenmp=libgomp" if self._survey.project["CXX_COMPILER_ID"] == "GNU" else "-fopenmp"
            )
        return options
