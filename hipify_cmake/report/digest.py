"""The default form of the findings: one entry for each cause, and only as many as a reader can take in."""

from __future__ import annotations

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ..translate.codes.code import ERROR, NOTE, WARNING
from .causes import Cause
from .compiler import printable
from .excerpts import place_of, remedy_of, source_of
from .summary import Summary
from .terminal import SEVERITY_STYLES, counted, print_heading, wrapped

_TITLES = {ERROR: "What blocks files", WARNING: "What needs a look", NOTE: "Good to know"}
# With the rest of the report, that is at most 200 lines.
_MOST_LINES = 150
_FURTHER_SUBJECTS = {ERROR: 3, WARNING: 0, NOTE: 0}
_MOST_CONDITIONS = 8


def print_digest(out: Console, summary: Summary, causes: Sequence[Cause]) -> None:
    """Every cause is named. While lines are left, each also gets an example and the remedy."""
    room = _MOST_LINES
    for severity, title in _TITLES.items():
        unexplained = []
        if its_own := [cause for cause in causes if cause.severity == severity]:
            print_heading(out, title)
        for cause in its_own:
            entry = _entry(cause, summary, out.width)
            entry = Text("\n" * (cause is not its_own[0] and severity == ERROR)).append_text(entry)
            room -= entry.plain.count("\n")
            if room >= 0:
                out.print(entry, end="", soft_wrap=True)
            else:
                unexplained.append(f"{cause.kind.name} ({cause.count})")
        if unexplained:
            names = ", ".join(unexplained)
            out.print(Text(wrapped(f"Shown only by --all: {names}", out.width)), end="", soft_wrap=True)


def _entry(cause: Cause, summary: Summary, width: int) -> Text:
    findings, files = counted(cause.count, cause.severity), counted(cause.files, "file")
    counts = f"blocks {files}, with {findings}" if cause.severity == ERROR else f"{findings} in {files}"
    text = Text.assemble((cause.kind.name, SEVERITY_STYLES[cause.severity]), f": {counts}\n")
    example = cause.example
    text.append(wrapped(f"{place_of(example, summary)}: {example.message}", width))
    if cause.severity == ERROR:
        text.append_text(source_of(example, summary, width))
    text.append(_subjects(cause, width))
    return text.append_text(remedy_of(example, width)) if cause.severity != NOTE else text


def _subjects(cause: Cause, width: int) -> str:
    """The conditions with their counts; or the commonest messages beside the example's."""
    start, stop = (
        (0, _MOST_CONDITIONS) if cause.is_of_conditions else (1, 1 + _FURTHER_SUBJECTS[cause.severity])
    )
    subjects, lines = list(cause.subjects.items()), []
    for subject, findings in subjects[start:stop]:
        line = f"  {len(findings):>4} x {printable(subject)}"
        lines.append(line if len(line) <= width else f"{line[: width - 3]}...")
    if lines and (rest := len(subjects[stop:])):
        lines.append(f"         and {rest} more")
    return "".join(f"{line}\n" for line in lines)
