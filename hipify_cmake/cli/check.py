"""`hipify-cmake check`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..errors import UserError
from ..report.data import as_json, as_sarif
from ..report.progress import progress_bar
from ..report.summary import Summary
from ..tree.generate import translate_tree
from .tree_options import add_tree_arguments, options_from

HELP = "tell what stands between a tree and AMD; writes nothing, needs no toolchain"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder that holds the sources")
    parser.add_argument("--format", choices=("text", "json", "sarif"), default="text")
    add_tree_arguments(parser)


def run(arguments: Namespace) -> int:
    options = options_from(arguments, arguments.folder)
    tree = translate_tree(options, progress=progress_bar)
    if not tree.plan.selected and arguments.format == "text":
        raise UserError(
            f"{options.base_dir}: no C, C++ or CUDA file is selected. Check the folder and patterns."
        )
    summary = Summary(tree)
    if arguments.format == "text":
        from ..report.text import print_report  # Only this form needs rich.

        print_report(summary)
    else:
        print(as_json(summary) if arguments.format == "json" else as_sarif(summary))
    return 1 if summary.errors_by_file else 0
