"""One finding as text: its place, its message, its source line and its remedy."""

from __future__ import annotations

from rich.cells import cell_len
from rich.text import Text

from ..tree.verdict import Finding
from .compiler import printable
from .summary import Summary
from .terminal import SEVERITY_STYLES, wrapped

_GUTTER = 9


def place_of(finding: Finding, summary: Summary) -> str:
    return f"{printable(summary.relative(finding.path))}:{finding.line}:{finding.column}"


def describe(finding: Finding, summary: Summary, width: int, with_help: bool) -> Text:
    text = Text()
    text.append(f"{place_of(finding, summary)}: ", "bold")
    if text.cell_len + len(f"{finding.severity} [{finding.code}]") > width:
        text.rstrip()
        text.append("\n  ")
    text.append(finding.severity, SEVERITY_STYLES[finding.severity]).append(f" [{finding.code}]\n", "dim")
    text.append(wrapped(finding.message, width)).append_text(source_of(finding, summary, width))
    return text.append_text(remedy_of(finding, width)) if with_help else text


def source_of(finding: Finding, summary: Summary, width: int) -> Text:
    text = Text()
    if line := summary.source_line(finding):
        shown, caret = _excerpt(line, finding.column, max(20, width - _GUTTER))
        text.append(f"{finding.line:>{_GUTTER - 3}} | ", "dim").append(f"{shown}\n")
        text.append(f"{'| ':>{_GUTTER}}", "dim").append(
            f"{' ' * caret}^\n", SEVERITY_STYLES[finding.severity]
        )
    return text


def remedy_of(finding: Finding, width: int) -> Text:
    return Text(wrapped(f"Remedy: {finding.help}", width), "green")


def _excerpt(line: bytes, column: int, width: int) -> tuple[str, int]:
    """The part of a line around a column that fits a width, and the cells before that column."""
    before, after = (
        printable(part.decode(errors="replace").replace("\t", " "))
        for part in (line[: column - 1][-4 * width :].lstrip(), line[column - 1 :][: 4 * width].rstrip())
    )
    if cell_len(before + after) > width and cell_len(before) > width // 2:
        while cell_len(before) > width // 2 - 3:
            before = before[1:]
        before = "..." + before
    if cell_len(before + after) > width:
        while cell_len(before + after) > width - 3:
            after = after[:-1]
        after += "..."
    return before + after, cell_len(before)
