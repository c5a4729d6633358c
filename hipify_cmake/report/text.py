"""`check` for people: the verdict first, then the findings, then the call that builds what is ready."""

from __future__ import annotations

import textwrap
from collections import Counter

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..toolchain.libraries import LIBRARIES
from ..tree.verdict import Finding
from .cmake_call import cmake_call
from .compiler import printable
from .limits import limits, listed
from .summary import Summary
from .terminal import SEVERITY_STYLES, console, counted

_WORST_FILES = 5
_NAMED_UNITS = 8
_GUTTER = 9


def print_report(summary: Summary) -> None:
    out = console()
    _print_verdict(out, summary)
    _heading(out, "What this cannot know")
    for limit in limits(summary):
        out.print(Text(_wrapped(limit, out.width)), end="", soft_wrap=True)
    if summary.findings:
        _print_causes(out, summary)
        _print_worst_files(out, summary)
        _print_blocking_headers(out, summary)
        _heading(out, "Findings")
        explained: set[tuple[str, str]] = set()
        for finding in summary.findings:
            is_new = (finding.path, finding.help) not in explained
            explained.add((finding.path, finding.help))
            out.print(_describe(finding, summary, out.width, with_help=is_new), soft_wrap=True)
    if not summary.project.build_dir:
        title = "To build the ready files" if summary.blocked else "To build it"
        _heading(out, title, gap=not summary.findings)
        out.print(Text(cmake_call(summary)), soft_wrap=True)


def _heading(out: Console, title: str, gap: bool = True) -> None:
    out.print(Text("\n" * gap + title, "bold underline"))


def _print_verdict(out: Console, summary: Summary) -> None:
    total, blocked = len(summary.files), len(summary.blocked)
    verdict = Text(f"{total - blocked} of {counted(total, 'file')} ready for AMD", "bold green")
    out.print(verdict.append(f", {blocked} blocked", "bold red" if blocked else "bold green"))
    if units := len(summary.outcomes):
        ready = sum(not outcome.errors for outcome in summary.outcomes)
        judge = "the compiler says" if summary.is_compiled else "far as can be told without compiling"
        out.print(f"{ready} of {counted(units, 'unit')} ready, as {judge}")
    counts = (counted(summary.severities[severity], severity) for severity in SEVERITY_STYLES)
    out.print(f"{', '.join(counts)}, against ROCm {summary.rocm}")
    titles = [LIBRARIES[name].title for name in summary.libraries]
    out.print(f"Libraries needed: {', '.join(titles) or 'none but HIP'}")
    if summary.project.has_chosen_profile:
        out.print("This is a PyTorch extension, so it was read with the torch profile")


def _table(*justifications: str) -> Table:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for index, justify in enumerate(justifications, 1):
        is_last = index == len(justifications)
        table.add_column(justify="right" if justify == ">" else "left", no_wrap=not is_last, overflow="fold")
    return table


def _print_causes(out: Console, summary: Summary) -> None:
    _heading(out, "Causes")
    counts = Counter((finding.severity, finding.kind) for finding in summary.findings)
    table, rank = _table(">", "<", "<", "<"), list(SEVERITY_STYLES).index
    for (severity, kind), count in sorted(counts.items(), key=lambda item: (rank(item[0][0]), -item[1])):
        table.add_row(str(count), Text(severity, SEVERITY_STYLES[severity]), kind.name, kind.title)
    out.print(table)


def _print_worst_files(out: Console, summary: Summary) -> None:
    if summary.errors_by_file:
        _heading(out, "Worst files")
        table = _table(">", "<")
        for path, count in summary.errors_by_file.most_common(_WORST_FILES):
            table.add_row(counted(count, "error"), Text(printable(summary.relative(path))))
        out.print(table)


def _print_blocking_headers(out: Console, summary: Summary) -> None:
    blocked: dict[str, dict[str, None]] = {}
    for outcome in summary.outcomes:
        for header in outcome.blocking_headers:
            blocked.setdefault(header, {})[summary.relative(outcome.unit.source)] = None
    if blocked:
        _heading(out, "Headers that block units")
    for header, units in sorted(blocked.items(), key=lambda item: -len(item[1])):
        line = f"{summary.relative(header)} blocks {listed(list(units), _NAMED_UNITS)}"
        out.print(Text(_wrapped(line, out.width)), end="", soft_wrap=True)


def _describe(finding: Finding, summary: Summary, width: int, with_help: bool) -> Text:
    style = SEVERITY_STYLES[finding.severity]
    text = Text()
    text.append(f"{printable(summary.relative(finding.path))}:{finding.line}:{finding.column}: ", "bold")
    if text.cell_len + len(f"{finding.severity} [{finding.code}]") > width:
        text.rstrip()
        text.append("\n  ")
    text.append(finding.severity, style).append(f" [{finding.code}]\n", "dim")
    text.append(_wrapped(finding.message, width))
    if line := summary.source_line(finding):
        shown, caret = _excerpt(line, finding.column, max(20, width - _GUTTER))
        text.append(f"{finding.line:>{_GUTTER - 3}} | ", "dim").append(f"{shown}\n")
        text.append(f"{'| ':>{_GUTTER}}", "dim").append(f"{' ' * caret}^\n", style)
    if with_help:
        text.append(_wrapped(f"Remedy: {finding.help}", width), "green")
    return text


def _wrapped(paragraph: str, width: int) -> str:
    lines = textwrap.wrap(printable(paragraph), max(20, width - 2), break_on_hyphens=False)
    return "".join(f"  {line}\n" for line in lines)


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
