"""The arguments that `check` and `fix` share: a folder with options, or a configured build."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from ..errors import UserError
from ..report.progress import progress_bar
from ..tree.files import UNIT_SUFFIXES, is_header, suffix
from ..verdict.builds import BuildLoader
from ..verdict.folders import FolderLoader
from ..verdict.predefined import STANDARDS
from ..verdict.project import Loader
from .tree_options import add_tree_arguments, options_for_file, options_from


def add_project_arguments(parser: ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group(required=True)
    place.add_argument("folder", nargs="?", metavar="DIR|FILE", help="a folder of sources, or one source")
    place.add_argument(
        "-B", dest="build", metavar="BUILD", help="take the units, definitions and settings from this build"
    )
    parser.add_argument(
        "-j", "--jobs", type=int, metavar="N", help="units to compile at once; default: one for each core"
    )
    parser.add_argument(
        "--std", type=int, choices=STANDARDS, default=0, help="the C++ standard of DIR's units"
    )
    parser.add_argument("--no-profile", action="store_true", help="do not choose the torch profile unasked")
    add_tree_arguments(parser)


def loader_from(arguments: Namespace) -> Loader:
    if arguments.build is None:
        is_file = os.path.isfile(arguments.folder)
        if is_file and suffix(arguments.folder) not in UNIT_SUFFIXES and not is_header(arguments.folder):
            raise UserError(f"{arguments.folder}: this is no C, C++ or CUDA file. Name one, or a folder.")
        options = (options_for_file if is_file else options_from)(arguments, arguments.folder)
        return FolderLoader(options, arguments.std, not arguments.no_profile, progress_bar)
    defaults = ArgumentParser()
    add_tree_arguments(defaults)
    unset = vars(defaults.parse_args([])) | {"std": 0}
    if any(getattr(arguments, name) != value for name, value in unset.items()):
        raise UserError("with -B, the build has the files, definitions and settings. Change them in CMake.")
    return BuildLoader(arguments.build, progress_bar)


def jobs_from(arguments: Namespace) -> int:
    return max(1, arguments.jobs or len(os.sched_getaffinity(0)))
