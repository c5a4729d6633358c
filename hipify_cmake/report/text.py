"""`check` for people. The report ends with the verdict and the next command, which so stay on the screen."""

from __future__ import annotations

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..toolchain.libraries import LIBRARIES
from .causes import Cause, causes_of
from .cmake_call import cmake_call
from .compiler import printable
from .digest import print_digest
from .excerpts import describe
from .limits import limits, listed
from .next_step import next_step
from .summary import Summary
from .terminal import SEVERITY_STYLES, console, counted, print_heading, wrapped

_WORST_FILES = 5
_NAMED_UNITS = 8
_BLOCKING_HEADERS = 3
_LONGEST_CALL = 12


def print_report(summary: Summary, given: Sequence[str], is_whole: bool) -> None:
    """`given` are the words after `check`. A whole report has every finding."""
    out, causes = console(), causes_of(summary)
    _print_counts(out, summary)
    if is_whole:
        _print_all(out, summary, causes)
    else:
        print_digest(out, summary, causes)
        _print_blocking_headers(out, summary, is_whole=False)
    print_heading(out, "What this cannot know")
    for limit in limits(summary):
        out.print(Text(wrapped(limit, out.width)), end="", soft_wrap=True)
    if not summary.project.build_dir:
        call = cmake_call(summary)
        if is_whole or call.count("\n") < _LONGEST_CALL:
            print_heading(out, "To build the ready files" if summary.blocked else "To build it")
            out.print(Text(call), soft_wrap=True)
    total, blocked = len(summary.files), len(summary.blocked)
    verdict = Text(f"\n{total - blocked} of {total} files ready for AMD", "bold green")
    out.print(verdict.append(f", {blocked} blocked", "bold red" if blocked else "bold green"))
    purpose, command = next_step(summary, causes, given, is_whole)
    out.print(Text.assemble(f"Next, {purpose}:\n  ", (printable(command), "bold")), soft_wrap=True)


def _print_counts(out: Console, summary: Summary) -> None:
    counts = (counted(summary.severities[severity], severity) for severity in SEVERITY_STYLES)
    out.print(f"{', '.join(counts)}, against ROCm {summary.rocm}")
    if units := len(summary.outcomes):
        ready = sum(not outcome.errors for outcome in summary.outcomes)
        judge = "the compiler says" if summary.is_compiled else "far as can be told without compiling"
        out.print(f"{ready} of {counted(units, 'unit')} ready, as {judge}")
    titles = [LIBRARIES[name].title for name in summary.libraries]
    out.print(f"Libraries needed: {', '.join(titles) or 'none but HIP'}")
    if summary.project.has_chosen_profile:
        out.print("This is a PyTorch extension, so it was read with the torch profile")


def _print_all(out: Console, summary: Summary, causes: Sequence[Cause]) -> None:
    if not causes:
        return
    print_heading(out, "Findings")
    explained: set[tuple[str, str]] = set()
    for finding in summary.findings:
        is_new = (finding.path, finding.help) not in explained
        explained.add((finding.path, finding.help))
        text = describe(finding, summary, out.width, with_help=is_new)
        out.print(text, end="" if finding is summary.findings[-1] else "\n", soft_wrap=True)
    _print_causes(out, causes)
    _print_worst_files(out, summary)
    _print_blocking_headers(out, summary, is_whole=True)


def _table(*justifications: str) -> Table:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for index, justify in enumerate(justifications, 1):
        is_last = index == len(justifications)
        table.add_column(justify="right" if justify == ">" else "left", no_wrap=not is_last, overflow="fold")
    return table


def _print_causes(out: Console, causes: Sequence[Cause]) -> None:
    print_heading(out, "Causes")
    table = _table(">", "<", "<", "<")
    for cause in causes:
        severity = Text(cause.severity, SEVERITY_STYLES[cause.severity])
        table.add_row(str(cause.count), severity, cause.kind.name, cause.kind.title)
    out.print(table)


def _print_worst_files(out: Console, summary: Summary) -> None:
    if summary.errors_by_file:
        print_heading(out, "Worst files")
        table = _table(">", "<")
        for path, count in summary.errors_by_file.most_common(_WORST_FILES):
            table.add_row(counted(count, "error"), Text(printable(summary.relative(path))))
        out.print(table)


def _print_blocking_headers(out: Console, summary: Summary, is_whole: bool) -> None:
    blocked: dict[str, dict[str, None]] = {}
    for outcome in summary.outcomes:
        for header in outcome.blocking_headers:
            blocked.setdefault(header, {})[summary.relative(outcome.unit.source)] = None
    if blocked:
        print_heading(out, "Headers that block units")
    ranked = sorted(blocked.items(), key=lambda item: -len(item[1]))
    for header, units in ranked if is_whole else ranked[:_BLOCKING_HEADERS]:
        is_short = is_whole or len(units) <= _BLOCKING_HEADERS
        names = listed(list(units), _NAMED_UNITS) if is_short else counted(len(units), "unit")
        line = f"{summary.relative(header)} blocks {names}"
        out.print(Text(wrapped(line, out.width)), end="", soft_wrap=True)
