"""`hipify-cmake fix`"""

from __future__ import annotations

import sys
from argparse import Namespace
from tempfile import TemporaryDirectory

from ..report.compiler import format_findings
from ..report.patch import print_patch
from ..report.progress import compiling_bar
from ..report.terminal import counted
from ..translate.codes.code import ERROR
from ..verdict.fixing import fix
from .project_options import add_project_arguments, jobs_from, loader_from

HELP = "print a patch for `git apply` that mends errors of known kinds; writes nothing"
add_arguments = add_project_arguments


def run(arguments: Namespace) -> int:
    with TemporaryDirectory(prefix="hipify-fix-") as scratch:
        fixes = fix(loader_from(arguments), scratch, jobs_from(arguments), compiling_bar)
    print_patch(fixes.texts, fixes.judgement.project.source_dir)
    sys.stdout.flush()
    remaining = [finding for finding in fixes.judgement.findings() if finding.severity == ERROR]
    kinds = f" ({', '.join(sorted(fixes.codes))})" if fixes.codes else ""
    sys.stderr.write(format_findings(remaining))
    print(
        f"The patch mends {counted(fixes.codes.total(), 'error')}{kinds}, and {len(remaining)} would remain.",
        file=sys.stderr,
    )
    return 1 if remaining else 0
