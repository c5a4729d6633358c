"""Findings in the compiler's format, which editors and CI systems link to the source."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

if (
    TYPE_CHECKING
):  # The command line's errors are printed through this module, even where pathspec is missing.
    from ..tree.verdict import Finding

_CONTROL = dict.fromkeys((*range(9), *range(10, 32), *range(127, 160)), "?")


def printable(text: str) -> str:
    """Users' text, without the control characters that would steer a terminal."""
    if text.isprintable():
        return text
    return text.translate(_CONTROL).encode(errors="surrogateescape").decode(errors="replace")


def format_findings(findings: list[Finding], fatal: Collection[Finding] = ()) -> str:
    """A remedy is shown once for each file."""
    lines, shown, failing = [], set(), set(fatal)
    for finding in findings:
        place = printable(f"{finding.path}:{finding.line}:{finding.column}")
        severity = "error" if finding in failing else finding.severity
        lines.append(f"{place}: {severity}: {printable(finding.message)} [{finding.code}]\n")
        if (finding.path, finding.help) not in shown:
            shown.add((finding.path, finding.help))
            lines.append(f"    {printable(finding.help)}\n")
    return "".join(lines)
