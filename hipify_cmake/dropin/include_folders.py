"""A converted target's public include folders, which get twins."""

from __future__ import annotations

import os

from ..tree.files import is_below
from . import genex
from .cuda_libraries import is_toolkit_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .survey import Survey


def plain_folders(survey: Survey, name: str, property: str) -> list[str]:
    target = survey.targets[name]
    system = [item.text for item in genex.items(target["INTERFACE_SYSTEM_INCLUDE_DIRECTORIES"])]
    system = [os.path.normpath(os.path.join(target["SOURCE_DIR"], folder)) for folder in system]
    paths = [
        os.path.normpath(item.text) for item in genex.items(target[property]) if item.truth(survey.facts)
    ]
    return [
        path for path in paths if os.path.isdir(path) and path not in system and not is_toolkit_folder(path)
    ]


def public_folders(survey: Survey, name: str) -> list[str]:
    """The project's own folders among those that a target's consumers get."""
    tops = [survey.project["SOURCE_DIR"], survey.project["BINARY_DIR"], survey.targets[name]["SOURCE_DIR"]]
    tops.append(os.path.dirname(survey.project["SOURCE_DIR"]))  # Headers often lie beside the project.
    ours = [*survey.project.entries("OUTPUT_DIRS"), survey.project["PACKAGE_DIR"]]
    return [
        folder
        for folder in dict.fromkeys(plain_folders(survey, name, "INTERFACE_INCLUDE_DIRECTORIES"))
        if any(is_below(folder, top) for top in tops if top != "/")
        and not any(is_below(folder, other) for other in ours)
    ]


def shadowing_folders(survey: Survey, name: str, public: list[str]) -> list[str]:
    """The private folders that must keep their place before the public ones, whose twins come first."""
    own = plain_folders(survey, name, "INCLUDE_DIRECTORIES")
    return [
        folder
        for at, folder in enumerate(own)
        if folder not in public
        and any(_headers_in(folder) & _headers_in(later) for later in own[at:] if later in public)
    ]


def _headers_in(folder: str) -> set[str]:
    return set(os.listdir(folder)) - {"CMakeLists.txt", "CMakeFiles", "amdgpu"}
