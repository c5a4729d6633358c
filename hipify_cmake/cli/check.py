"""`hipify-cmake check`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from tempfile import TemporaryDirectory

from ..errors import UserError
from ..report.data import as_json, as_sarif
from ..report.progress import compiling_bar
from ..report.summary import Summary
from ..verdict.inquiry import faults_by_unit
from ..verdict.judgement import Judgement
from ..verdict.project import Loader
from .project_options import add_project_arguments, jobs_from, loader_from

HELP = "tell what stands between CUDA code and AMD; writes nothing, and needs ROCm only for --compile"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--compile", action="store_true", help="also compile each unit with the installed ROCm"
    )
    parser.add_argument("--all", action="store_true", help="print every finding; default: a summary by cause")
    parser.add_argument(
        "--format",
        choices=("text", "json", "sarif"),
        default="text",
        help="JSON and SARIF have every finding",
    )
    add_project_arguments(parser)


def run(arguments: Namespace) -> int:
    load = loader_from(arguments)
    summary = Summary(_compiled(load, jobs_from(arguments)) if arguments.compile else Judgement(load("", {})))
    if arguments.format != "text":
        print(as_json(summary) if arguments.format == "json" else as_sarif(summary))
    elif summary.files:
        from ..report.text import print_report  # Only this form needs rich.

        print_report(summary, arguments.given, arguments.all)
    else:
        raise UserError(
            f"{summary.base_dir}: no C, C++ or CUDA file is selected. Check the folder and patterns."
        )
    return 1 if summary.errors_by_file else 0


def _compiled(load: Loader, jobs: int) -> Judgement:
    with TemporaryDirectory(prefix="hipify-check-") as scratch:
        judgement = Judgement(load(scratch, {}))
        judgement.take_compilers_word(faults_by_unit(judgement.project, jobs, compiling_bar))
    return judgement
