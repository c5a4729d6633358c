"""Decides by the findings whether translated code may be compiled."""

import sys
from collections.abc import Collection

from ..report.compiler import format_findings
from ..toolchain.libraries import LIBRARIES
from ..translate.codes.code import ERROR, NOTE, WARNING
from ..translate.result import SURELY
from ..tree.verdict import Finding, Verdict


def add_missing_libraries(verdict: Verdict, installed: Collection[str]) -> None:
    for name, (certainty, source, line) in sorted(verdict.libraries.items()):
        if name not in installed:
            library = LIBRARIES[name]
            message = f"this file needs {library.title}, which was not found"
            help = f"{library.remedy} Or exclude the file where HIPIFY_{name}_FOUND is false."
            severity = ERROR if certainty == SURELY else WARNING
            verdict.add(Finding(source, "missing-library", severity, line, 1, message, help))


def report(findings: list[Finding], quiet: Collection[str] = (), werror: bool = False) -> bool:
    """Returns whether the code may be compiled. Of the `quiet` files, only what stops the build is shown."""
    fatal = [finding for finding in findings if _is_fatal(finding, werror)]
    shown = [finding for finding in findings if finding.path not in quiet or _is_fatal(finding, werror)]
    sys.stderr.write(format_findings(shown, fatal))
    if fatal:
        print(
            f"hipify-cmake: {len(fatal)} of these findings stop the build. Mend them; or, once checked, "
            "silence one with '// hipify: ignore[CODE]' on its line or with [[ignore]] in a rules file.",
            file=sys.stderr,
        )
    return not fatal


def _is_fatal(finding: Finding, werror: bool) -> bool:
    if finding.severity == ERROR and (finding.kind.wrong_answer or finding.code == "missing-library"):
        return True
    return werror and finding.severity != NOTE
