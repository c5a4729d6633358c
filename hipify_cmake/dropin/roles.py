"""Decides which of a project's targets are converted."""

from __future__ import annotations

import re

from . import genex
from .cuda_libraries import is_toolkit_folder, library_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .survey import Survey
    from .units import Units


def cuda_library(survey: Survey, link: str) -> str | None:
    """A project's own target may be named like one of NVIDIA's libraries."""
    return None if link in survey.own_targets else library_named(link)


def choose_converted(survey: Survey, units: Units) -> list[str]:
    """Those that hipify_target names; under the drop-in also all that may see a CUDA name."""
    own = survey.own_targets
    named = [name for name, target in own.items() if target["HIPIFY_IS_NAMED"]]
    if not survey.project["IS_DROP_IN"]:
        return named
    named += survey.project.entries("ALSO_TARGETS")
    roots = {name for name in survey.targets if name in named or _uses_cuda(survey, units, name)}
    skipped = survey.project.entries("SKIP_TARGETS")
    return [
        name for name in own if name not in skipped and not roots.isdisjoint([name, *survey.visible(name)])
    ]


def _uses_cuda(survey: Survey, units: Units, name: str) -> bool:
    target = survey.targets[name]
    links = [item.text for key in ("", "INTERFACE_") for item in survey.links(name, f"{key}LINK_LIBRARIES")]
    folders = genex.items(f"{target['INCLUDE_DIRECTORIES']};{target['INTERFACE_INCLUDE_DIRECTORIES']}")
    flags = f"{survey.folders.get(target['SOURCE_DIR'], target)['CXX_FLAGS']} {target['COMPILE_OPTIONS']}"
    return bool(
        target["HIPIFY_TREES"]
        or any(
            cuda_library(survey, link)
            for link in [*links, *" ".join(links).split(), target["IMPORTED_LOCATION"]]
        )
        or any(is_toolkit_folder(item.text) for item in folders)
        or any(map(is_toolkit_folder, re.findall(r"(?:-I|-isystem) *(/[^\s;>]+)", flags)))
        or (not target["IMPORTED"] and units.has_cuda(name))
    )


def links_torch(survey: Survey, name: str) -> bool:
    items = survey.links(name, "LINK_LIBRARIES") + [
        item for other in survey.visible(name) for item in survey.links(other, "INTERFACE_LINK_LIBRARIES")
    ]
    links = [item.text for item in items if item.text not in survey.own_targets]
    return any(
        re.fullmatch(r"(.*/lib)?(torch|c10)(_hip|_cuda|_python|_library)?(\.so)?", link) for link in links
    )
