"""Leads from the compiler's places, which are in translated files, to the user's own text."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate

from ..translate.scanner import BOM
from ..translate.syntax import Span, Syntax, Token
from ..tree.files import read_bytes, read_source
from .diagnostics import Position, Remark
from .project import Project, Target

_PIECE = re.compile(rb"\w+|\s+|.", re.DOTALL)
_LONGEST_ALIGNED_LINE = 4000


class Text:
    """One of the user's files, beside its translation."""

    def __init__(self, path: str, data: bytes, translated: bytes) -> None:
        self.path, self.data = path, data
        bom = len(BOM) * data.startswith(BOM)
        self.lines = data[bom:].splitlines(keepends=True)
        self._starts = list(accumulate(map(len, self.lines), initial=bom))
        lines = translated.removeprefix(BOM).splitlines(keepends=True)
        self._prefix = next((n for n, line in enumerate(lines, 1) if line.startswith(b'#line 1 "')), 0)
        self._translated = lines[self._prefix :]

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax(self.data)

    def line(self, number: int) -> bytes:
        return b"".join(self.lines[number - 1 : number])

    def column(self, line: int, translated_column: int) -> int:
        """Within a word that was replaced, this is the start of the user's word."""
        old, new = self.line(line), b"".join(self._translated[line - 1 : line])
        if old == new or len(old) > _LONGEST_ALIGNED_LINE:
            return min(translated_column, len(old) + 1)
        old_pieces, new_pieces = _PIECE.findall(old), _PIECE.findall(new)
        old_starts, new_starts = (
            list(accumulate(map(len, each), initial=1)) for each in (old_pieces, new_pieces)
        )
        for how, at, _, start, end in SequenceMatcher(None, old_pieces, new_pieces, False).get_opcodes():
            if new_starts[start] <= translated_column < new_starts[end]:
                return old_starts[at] + (translated_column - new_starts[start]) * (how == "equal")
        return max(1, len(old.rstrip()))

    def token(self, line: int, translated_column: int) -> Token:
        start = self._starts[min(max(line, 1), len(self._starts)) - 1]
        return self.syntax.token_at(start + self.column(line, translated_column) - 1)

    def span(self, start: Position, end: Position) -> Span:
        first, last = (
            self.token(start[0] - self._prefix, start[1]),
            self.token(end[0] - self._prefix, end[1] - 1),
        )
        return first.through(last) if first and last else first.until(first)


@dataclass(frozen=True)
class Place:
    """A remark of the compiler's on one of the user's files."""

    text: Text
    remark: Remark

    @property
    def line(self) -> int:
        return self.remark.line

    @property
    def column(self) -> int:
        return self.text.column(self.line, self.remark.column)

    @property
    def source_line(self) -> str:
        return self.text.line(self.line).decode("latin-1")

    @property
    def token(self) -> Token:
        return self.text.token(self.line, self.remark.column)

    @property
    def is_parameter_of_macro(self) -> bool:
        macro = self.text.syntax.macro_around(self.token)
        return bool(macro and self.token.text in (*(macro.parameters or ()), "__VA_ARGS__"))

    @property
    def spans(self) -> list[Span]:
        return [self.text.span(*each) for each in self.remark.ranges]


class Places:
    """For the units of one target. `replaced` are the bytes that were translated in place of some files."""

    def __init__(self, project: Project, target: Target, replaced: Mapping[str, bytes]) -> None:
        self._project, self._target, self._replaced = project, target, replaced
        self._texts: dict[str, Text | None] = {}

    @cached_property
    def _files(self) -> dict[str, tuple[str, str]]:
        """For each name under which the compiler may know a file: the user's, and the translated one."""
        files = {}
        for target in (*self._project.targets, self._target):
            for translated, source in target.originals.items():
                files[source] = files[translated] = source, translated
        return files

    def of(self, remark: Remark, directory: str) -> Place | None:
        path = os.path.normpath(os.path.join(directory, remark.path))
        if path not in self._texts:
            self._texts[path] = None
            if names := self._files.get(path) or self._files.get(os.path.realpath(path)):
                source, translated = names
                data = self._replaced.get(source) or read_source(source)[0]
                self._texts[path] = Text(source, data, read_bytes(translated))
        text = self._texts[path]
        return Place(text, remark) if text else None
