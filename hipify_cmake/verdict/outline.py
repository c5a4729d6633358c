"""A file as the preprocessor meets it: its directives in order, with its findings in their places."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..translate.branches import Branches, Evaluator
from ..translate.codes.code import ERROR
from ..translate.codes.compiler import ERROR_DIRECTIVE
from ..translate.expressions import tokenize
from ..translate.markers import find_markers, ignored_codes
from ..translate.scanner import BLANK_BOM, BOM, Scanner, end_of_directive, mask
from ..tree.verdict import Finding

_SCANNER = Scanner([b"__has_include"])
_DEFINITION = re.compile(rb"(?:\s|\\\r?\n|/\*.*?\*/)*(\w+)(?:\(([^()]*)\))?", re.DOTALL)
_STACKING = re.compile(rb'\s*(push|pop)_macro\s*\(\s*"(\w+)"')
_WORD = re.compile(rb"[A-Za-z_]\w*")


@dataclass
class Test:
    """`#if` or one of its kin. `following` is the index of the chain's next directive."""

    keyword: bytes
    tokens: list[bytes]
    is_emulated: bool
    is_guard: bool
    findings: list[Finding] = field(default_factory=list)
    following: int = 0
    # The index of the chain's #endif.
    closing: int = 0


@dataclass
class Definition:
    name: bytes
    parameters: list[bytes] | None
    text: bytes
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def body(self) -> list[bytes]:
        return tokenize(self.text)


@dataclass
class Undefinition:
    name: bytes


@dataclass
class Inclusion:
    """Where macros name the header, `name` is empty and `tokens` are what follows the keyword."""

    name: str
    is_quoted: bool
    line: int
    column: int
    tokens: list[bytes] = field(default_factory=list)


@dataclass
class Stacking:
    """`#pragma push_macro` or `pop_macro`"""

    name: bytes
    is_push: bool


Step = Test | Definition | Undefinition | Inclusion | Stacking | Finding


def definition_of_option(value: str) -> Definition | None:
    """What follows a `-D`."""
    head, equals, text = os.fsencode(value).partition(b"=")
    named = _DEFINITION.match(head)
    return _definition(named, text if equals else b"1") if named else None


def _definition(named: re.Match[bytes], text: bytes) -> Definition:
    return Definition(named[1], None if named[2] is None else _WORD.findall(named[2]), text)


def refusals(path: str, data: bytes) -> Iterator[Finding]:
    """A finding for each `#error` that no comment on its line silences."""
    if not re.search(rb"#[ \t]*error\b", data):
        return
    data = _plain(data)
    for keyword, start, after in _SCANNER.scan(data).directives:
        if keyword == b"error":
            text = data[after : end_of_directive(data, after)]
            if not any(
                ERROR_DIRECTIVE.name in codes or not codes for _, codes in ignored_codes(find_markers(text))
            ):
                words = b" ".join(text.replace(b"\\", b"").split()).decode(errors="replace")
                yield Finding(
                    path, ERROR_DIRECTIVE.name, ERROR, data.count(b"\n", 0, start) + 1, 1, f"#error {words}"
                )


def _plain(data: bytes) -> bytes:
    """With the same lines and columns."""
    data = data if b"\n" in data else data.replace(b"\r", b"\n")
    return BLANK_BOM + data[len(BOM) :] if data.startswith(BOM) else data


class Outline:
    def __init__(self, data: bytes, findings: Sequence[Finding], evaluator: Evaluator) -> None:
        self._data = data = _plain(data)
        self._line_starts = [0, *(match.end() for match in re.finditer(rb"\n", data))]
        self._definition_spans: list[tuple[int, int]] = []
        self.is_read_once = False
        self.steps: list[Step] = []
        pending = sorted(findings, key=lambda finding: -finding.line)
        for start, end, step in sorted(self._directives(evaluator), key=lambda directive: directive[0]):
            while pending and pending[-1].line <= self._line(end):
                is_inside = pending[-1].line >= self._line(start) and isinstance(step, Test | Definition)
                (step.findings if is_inside else self.steps).append(pending.pop())  # type: ignore[union-attr]
            self.steps.append(step)
        self.steps += reversed(pending)
        self._link_chains()

    @cached_property
    def words(self) -> set[bytes]:
        """Those outside comments, literals and definitions of macros."""
        code, position = mask(self._data), 0
        words: set[bytes] = set()
        for start, end in [*self._definition_spans, (len(code), 0)]:
            words.update(_WORD.findall(code, position, start))
            position = end
        return words

    @cached_property
    def included_names(self) -> set[str]:
        return {step.name for step in self.steps if isinstance(step, Inclusion)}

    def _line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def _directives(self, evaluator: Evaluator) -> Iterator[tuple[int, int, Step]]:
        data = self._data
        tokens = _SCANNER.scan(data)
        for each in Branches(data, tokens.directives, evaluator, is_cuda=False).conditions:
            yield each.start, each.end, Test(each.keyword, each.tokens, each.emulated, each.is_guard)
        for start, end in tokens.includes:
            line = self._line(start)
            name, column = os.fsdecode(data[start + 1 : end - 1]), start - self._line_starts[line - 1] + 1
            yield start, end, Inclusion(name, data[start] == ord('"'), line, column)
        for keyword, start, after in tokens.directives:
            end = end_of_directive(data, after)
            named = _DEFINITION.match(data, after, end)
            if keyword == b"define" and named:
                self._definition_spans.append((start, end))
                yield start, end, _definition(named, data[named.end() : end])
            elif keyword == b"undef" and named:
                yield start, end, Undefinition(named[1])
            elif keyword.startswith(b"include"):
                yield start, end, Inclusion("", False, self._line(start), 1, tokenize(data[after:end]))
            elif keyword == b"pragma" and (stacking := _STACKING.match(data, after, end)):
                yield start, end, Stacking(stacking[2], stacking[1] == b"push")
            elif keyword == b"pragma" and named and named[1] == b"once":
                self.is_read_once = True

    def _link_chains(self) -> None:
        chains: list[list[Test]] = []
        for index, step in enumerate(self.steps):
            if isinstance(step, Test):
                step.following = step.closing = len(self.steps)
                if step.keyword.startswith(b"if"):
                    chains.append([step])
                elif chains:
                    chains[-1][-1].following = index
                    chains[-1].append(step)
                    for test in chains.pop() if step.keyword == b"endif" else ():
                        test.closing = index
