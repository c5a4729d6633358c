"""The arguments that `check` and `fix` share."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from ..report.progress import progress_bar
from ..verdict.folders import FolderLoader
from ..verdict.project import Loader
from .tree_options import add_tree_arguments, options_from


def add_project_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder that holds the sources")
    parser.add_argument(
        "-j", "--jobs", type=int, metavar="N", help="units to compile at once; default: one for each core"
    )
    parser.add_argument("--no-profile", action="store_true", help="do not choose the torch profile unasked")
    add_tree_arguments(parser)


def loader_from(arguments: Namespace) -> Loader:
    return FolderLoader(options_from(arguments, arguments.folder), not arguments.no_profile, progress_bar)


def jobs_from(arguments: Namespace) -> int:
    return max(1, arguments.jobs or len(os.sched_getaffinity(0)))
