"""Reads the errors that clang and GCC print."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

_LINE = re.compile(
    r"(?:(?P<path>.+?):(?P<line>\d+):(?:(?P<column>\d+):)?(?P<ranges>(?:\{[\d:-]+\})+:)? |[\w.+-]+: )?"
    r"(?:(?:fatal )?(?P<kind>error|warning|note|remark): +|  (?=required|in .*expansion))(?P<text>.*)"
)
_INCLUDER = re.compile(r"(?:In file included| {5,})\s?from (.+?):(\d+)(?::\d+)?[:,]")
_RANGE = re.compile(r"\{(\d+):(\d+)-(\d+):(\d+)\}")

# A line and a column, from 1.
Position = tuple[int, int]


@dataclass(frozen=True)
class Remark:
    """One line of the compiler's. Its `ranges` count lines in the translated file, in spite of `#line`."""

    text: str
    path: str = ""
    line: int = 1
    column: int = 1
    ranges: tuple[tuple[Position, Position], ...] = ()


@dataclass
class Diagnostic:
    """`includers` lead from the unit to the file with the error, where the compiler names them."""

    error: Remark
    notes: list[Remark] = field(default_factory=list)
    includers: list[Remark] = field(default_factory=list)

    @property
    def remarks(self) -> list[Remark]:
        return [self.error, *self.notes]


def read_errors(output: str) -> list[Diagnostic]:
    errors: list[Diagnostic] = []
    notes: list[Remark] = []
    includers: list[Remark] = []
    # GCC names the instantiations before an error, and clang after it.
    context: list[Remark] = []
    stacks: dict[str, list[Remark]] = {}
    for line in output.split("\n"):
        if included := _INCLUDER.fullmatch(line):
            place = Remark("", included[1], int(included[2]))
            includers = [*includers, place] if line.startswith("In") else [place, *includers]
        elif match := _LINE.fullmatch(line):
            remark = _remark(match)
            if match["kind"] is None:
                context.append(remark)
                continue
            # Both compilers name a file's includers only the first time.
            includers = stacks[remark.path] = includers or stacks.get(remark.path, [])
            if match["kind"] == "note":
                notes.append(remark)
            else:
                notes, context = context, []
                if match["kind"] == "error" and not remark.text.startswith("too many errors"):
                    errors.append(Diagnostic(remark, notes, includers))
            includers = []
    return errors


def _remark(match: re.Match[str]) -> Remark:
    numbers = [list(map(int, found)) for found in _RANGE.findall(match["ranges"] or "")]
    ranges = tuple(((a, b), (c, d)) for a, b, c, d in numbers)
    line, column = (max(1, int(match[part] or 1)) for part in ("line", "column"))
    return Remark(match["text"], match["path"] or "", line, column, ranges)
