"""One file while it is translated: its bytes, the edits so far, and what handlers may ask about it."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from . import markers, scanner
from .codes.code import ERROR, WARNING
from .name_patterns import WORD
from .result import MAYBE, NEVER, SURELY, Result
from .structure import Brackets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ..mappings.table import Table
    from .branches import Branches
    from .codes.code import Code
    from .result import Finding
    from .settings import Settings

    Survey = TypeVar("Survey")
    Edit = tuple[int, int, bytes]
    # offset, code, message, help, severity
    Report = tuple[int, Code, str, str | None, str]

_SPACE = frozenset(b" \t\r\n\f\v\\")
_PAIRS = frozenset((b"::", b"->", b"##"))


class Spans:
    """A set of offsets, given as spans that may overlap."""

    def __init__(self, spans: list[tuple[int, int]]) -> None:
        ordered = sorted(spans)
        self._starts = [start for start, _ in ordered]
        self._ends = list(accumulate((end for _, end in ordered), max))

    def __bool__(self) -> bool:
        return bool(self._starts)

    def __contains__(self, offset: int) -> bool:
        index = bisect_right(self._starts, offset) - 1
        return index >= 0 and offset < self._ends[index]


class Source:
    def __init__(
        self,
        data: bytes,
        tokens: scanner.Tokens,
        path: str,
        settings: Settings,
        table: Table,
        branches: Branches,
        verbatim: bool,
    ) -> None:
        self.tokens, self.path, self.is_verbatim = tokens, path, verbatim
        self.data, self.settings, self.table, self.branches = data, settings, table, branches
        self.result = Result()
        self._markers = markers.find_markers(data)
        off = markers.regions_between(self._markers, len(data))
        self.off = Spans(off)
        self.frozen = Spans([(0, len(data) + 1)] if verbatim else off + branches.hip_only)
        # A handler's edits win over the table's renames, and drop the table's findings.
        self.edits: list[Edit] = []
        self.renames: list[Edit] = []
        self.reports: list[Report] = []
        self.table_reports: list[Report] = []
        self._needs: dict[str, tuple[int, int]] = {}
        self._once: dict[object, int] = {}
        self._remembered: dict[object, Any] = {}
        self._masked: bytes | None = None
        self._brackets: Brackets | None = None
        # The last offset whose position was asked for, its line, and where that line starts.
        self._last_position = (0, 1, 0)

    @property
    def masked(self) -> bytes:
        if self._masked is None:
            self._masked = scanner.mask(self.data)
        return self._masked

    @property
    def brackets(self) -> Brackets:
        if self._brackets is None:
            self._brackets = Brackets(self.masked, self.branches.conditions)
        return self._brackets

    def remembered(self, survey: Callable[[Source], Survey]) -> Survey:
        """What a handler learns from the whole file, so that it reads it once and not for each name."""
        if survey not in self._remembered:
            self._remembered[survey] = survey(self)
        known: Survey = self._remembered[survey]
        return known

    def replace(self, start: int, end: int, text: bytes) -> None:
        if start not in self.frozen:
            self.edits.append((start, end, text))

    def report(
        self, code: Code, offset: int, message: str, help: str | None = None, severity: str = ""
    ) -> None:
        if offset not in self.frozen:
            self.reports.append((offset, code, message, help, severity or code.severity))

    def is_first(self, subject: object, offset: int) -> bool:
        """Whether this is the first mention of something in code that AMD so surely compiles."""
        certainty = NEVER if offset in self.frozen else self.branches.certainty(offset)
        if certainty <= self._once.get(subject, NEVER):
            return False
        self._once[subject] = certainty
        return True

    def need(self, library: str, offset: int) -> None:
        known = self._needs.get(library, (NEVER, 0))[0]
        if known < SURELY and (certainty := self.branches.certainty(offset)) > known:
            self._needs[library] = (certainty, offset)

    def token_before(self, offset: int) -> tuple[int, int]:
        """The span of the last word or operator before an offset; empty at the start of the file."""
        text, end = self._masked or self.data, offset
        while end and text[end - 1] in _SPACE:
            end -= 1
        line = text[max(0, end - 400) : end].rpartition(b"\n")[2]
        if self._masked is None and (line.endswith(b"*/") or (b"//" in line and b"\n" in text[end:offset])):
            return self.token_before(offset) if self.masked else (0, 0)  # Only now is masking worth its time.
        start = end
        while start and text[start - 1] in WORD:
            start -= 1
        if start == end > 0:
            start -= 2 if text[max(0, end - 2) : end] in _PAIRS else 1
        return start, end

    def token_after(self, offset: int) -> tuple[int, int]:
        """The span of the first word or operator from an offset on; empty at the end of the file."""
        text, start = self._masked or self.data, offset
        size = len(text)
        while start < size and text[start] in _SPACE:
            start += 1
        if self._masked is None and text[start : start + 2] in (b"//", b"/*"):
            return self.token_after(offset) if self.masked else (0, 0)
        end = start
        while end < size and text[end] in WORD:
            end += 1
        if start == end < size:
            end += 2 if text[start : start + 2] in _PAIRS else 1
        return start, end

    def word_before(self, offset: int) -> bytes:
        start, end = self.token_before(offset)
        return self.data[start:end]

    def word_after(self, offset: int) -> bytes:
        start, end = self.token_after(offset)
        return self.data[start:end]

    def closing(self, offset: int) -> int:
        """The offset of the bracket that closes the one at `offset`, or -1."""
        return self.brackets.closing(offset)

    def scopes(self, offset: int) -> list[bytes]:
        """The text that introduces each brace around an offset, innermost last."""
        return self.brackets.scopes(offset)

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, from 1. Like a compiler's, the column counts bytes."""
        known, line, start = self._last_position if offset >= self._last_position[0] else (0, 1, 0)
        line += self.data.count(b"\n", known, offset)
        start = self.data.rfind(b"\n", known, offset) + 1 or start
        self._last_position = (offset, line, start)
        if not start and self.data.startswith(scanner.BLANK_BOM):
            start = len(scanner.BLANK_BOM)
        return line, max(0, offset - start) + 1

    def all_edits(self) -> list[Edit]:
        """The edits in order, none overlapping another."""
        if not self.edits:
            return sorted(self.renames)
        taken = Spans([edit[:2] for edit in self.edits])
        renames = [edit for edit in self.renames if edit[0] not in taken and edit[1] - 1 not in taken]
        kept, position = [], 0
        for edit in sorted(self.edits + renames, key=lambda edit: edit[:2]):
            if edit[0] >= position:
                kept.append(edit)
                position = edit[1]
        return kept

    def finish(self) -> Result:
        """Give the findings their places and severities."""
        for library, (certainty, offset) in self._needs.items():
            self.result.libraries[library] = (certainty, self.data.count(b"\n", 0, offset) + 1)
        if self.reports or self.table_reports:
            self.result.findings = self._findings()
        return self.result

    def _findings(self) -> list[Finding]:
        taken = Spans([edit[:2] for edit in self.edits])
        reports = self.reports + [report for report in self.table_reports if report[0] not in taken]
        ignored = {self.position(offset)[0]: codes for offset, codes in markers.ignored_codes(self._markers)}
        findings: dict[tuple[int, str, str], Finding] = {}
        for offset, code, message, help, severity in sorted(reports, key=lambda report: report[0]):
            certainty = self.branches.certainty(offset)
            line, column = self.position(offset)
            if certainty == NEVER or (line in ignored and code.name in (ignored[line] or [code.name])):
                continue
            is_lowered = certainty == MAYBE and severity == ERROR
            finding = (
                code.name,
                WARNING if is_lowered else severity,
                line,
                column,
                message,
                help,
                is_lowered,
            )
            findings.setdefault((line, code.name, message), finding)
        return list(findings.values())


def apply_edits(data: bytes, edits: list[Edit]) -> bytes:
    pieces, position = [], 0
    for start, end, text in edits:
        pieces.append(data[position:start])
        pieces.append(text)
        position = end
    pieces.append(data[position:])
    return b"".join(pieces)
