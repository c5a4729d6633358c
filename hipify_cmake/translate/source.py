"""One file while it is translated: its bytes, the edits so far, and its findings."""

from bisect import bisect_right
from collections.abc import Collection
from functools import cached_property
from itertools import accumulate

from ..mappings.table import Table
from . import markers, scanner
from .branches import Branches
from .codes.code import ERROR, WARNING, Code
from .facts import HEADER, SPACE_MACRO, read_facts
from .result import MAYBE, NEVER, SURELY, Finding, Result
from .settings import Settings
from .syntax import Syntax

# A span, and the bytes that take its place.
Change = tuple[int, int, bytes]
# offset, code, message, help, severity
Report = tuple[int, Code, str, str | None, str]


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
        own: Collection[bytes],
    ) -> None:
        self.tokens, self.path, self.is_verbatim = tokens, path, verbatim
        self.data, self.settings, self.table, self.branches = data, settings, table, branches
        # The CUDA names that the file and its headers define by themselves, and the facts that it is told.
        self.own = own
        self.result = Result()
        self._markers = markers.find_markers(data)
        off = markers.regions_between(self._markers, len(data))
        self.off = Spans(off)
        self.frozen = Spans([(0, len(data) + 1)] if verbatim else off + branches.hip_only)
        # A rule's edits win over the table's renames, and drop the table's findings.
        self.edits: list[Change] = []
        self.renames: list[Change] = []
        self.reports: list[Report] = []
        self.table_reports: list[Report] = []
        self._needs: dict[str, tuple[int, int]] = {}
        self._once: dict[object, int] = {}
        # The last offset whose position was asked for, its line, and where that line starts.
        self._last_position = (0, 1, 0)

    @cached_property
    def masked(self) -> bytes:
        """The bytes at the same offsets, without comments and the contents of literals."""
        return scanner.mask(self.data)

    @cached_property
    def told(self) -> dict[str, dict[str, list[str]]]:
        return read_facts(line.decode() for line in self.own)

    @cached_property
    def syntax(self) -> Syntax:
        macros = {name: " ".join(bodies).split() for name, bodies in self.told.get(SPACE_MACRO, {}).items()}
        return Syntax(self.data, macros)

    def is_declared_at(self, offset: int) -> bool:
        """Whether the name at an offset is the user's own, which is introduced there."""
        return self.syntax.is_declared_at(self.syntax.token_at(offset))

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

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, from 1. Like a compiler's, the column counts bytes."""
        known, line, start = self._last_position if offset >= self._last_position[0] else (0, 1, 0)
        line += self.data.count(b"\n", known, offset)
        start = self.data.rfind(b"\n", known, offset) + 1 or start
        self._last_position = (offset, line, start)
        if not start and self.data.startswith(scanner.BLANK_BOM):
            start = len(scanner.BLANK_BOM)
        return line, max(0, offset - start) + 1

    def all_edits(self) -> list[Change]:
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
        self.result.headers = sorted(
            {*read_facts(self.result.defines).get(HEADER, ()), *self.told.get(HEADER, ())}
        )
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


def apply_edits(data: bytes, edits: list[Change]) -> bytes:
    pieces, position = [], 0
    for start, end, text in edits:
        pieces.append(data[position:start])
        pieces.append(text)
        position = end
    pieces.append(data[position:])
    return b"".join(pieces)
