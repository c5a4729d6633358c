"""The macros of one compiler pass at one point of a unit, and what they make of a condition."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

from ..translate import macros
from ..translate.expressions import UNDEFINED, Value, evaluate
from .expansion import Expansion, UnknownError, is_name, take_arguments
from .outline import Definition, Test

Known = tuple[bool | None, Value]
HasHeader = Callable[[str], bool | None]

_UNKNOWN: Known = (None, None)
_HAS_INCLUDE = b"__has_include"


class MacroTable:
    """`may_be_foreign` tells what may be defined outside the tree. Other macros start undefined."""

    def __init__(self, world: dict[bytes, Known], may_be_foreign: Callable[[bytes], bool]) -> None:
        self._world, self._may_be_foreign = world | {_HAS_INCLUDE: (True, None)}, may_be_foreign
        self._own: dict[bytes, Definition | Known | None] = {}
        self._pushed: dict[bytes, list[Definition | Known | None]] = {}
        self._foreign: list[frozenset[bytes]] = []
        self._misses_a_header = False
        # The macros that the last condition took as undefined because nothing defines them.
        self.assumed: set[bytes] = set()

    def define(self, definition: Definition, is_sure: bool) -> None:
        is_defined = isinstance(self._own.get(definition.name), Definition)
        self._own[definition.name] = definition if is_sure else (is_defined or None, None)

    def undefine(self, name: bytes, is_sure: bool) -> None:
        self._own[name] = UNDEFINED if is_sure else _UNKNOWN

    def push(self, name: bytes) -> None:
        self._pushed.setdefault(name, []).append(self._own.get(name))

    def pop(self, name: bytes, is_sure: bool) -> None:
        if saved := self._pushed.get(name):
            self._own[name] = saved.pop() if is_sure else _UNKNOWN

    def include_foreign(self, names: frozenset[bytes] | None) -> None:
        """None stands for a header that is missing."""
        if names is None:
            self._misses_a_header = True
        elif names:
            self._foreign.append(names)

    def evaluate(self, test: Test, has_header: HasHeader) -> bool | None:
        tokens = list(_with_headers_decided(self._expanded(test.tokens), has_header))
        self.assumed = set()
        known = {token: self._look_up(token) for token in tokens if is_name(token) and token != b"defined"}
        if not test.is_emulated:
            known |= dict.fromkeys(macros.EMULATED, UNDEFINED)
        return evaluate(tokens, known)

    def header_named_by(self, tokens: list[bytes]) -> tuple[str, bool] | None:
        """For `#include MACRO`: the header's name and whether it is quoted, if that is known."""
        written = os.fsdecode(b"".join(self._expanded(tokens)))
        return (written[1:-1], written[0] == '"') if re.fullmatch(r'".+"|<.+>', written) else None

    def _expanded(self, tokens: list[bytes]) -> list[bytes]:
        """Empty if the result is unknown."""
        try:
            return Expansion(self._own, lambda name: self._look_up(name) == UNDEFINED).of(tokens)
        except UnknownError:
            return []

    def _look_up(self, name: bytes) -> Known:
        if known := self._own.get(name) or self._world.get(name):
            return (True, None) if isinstance(known, Definition) else known
        if (
            self._misses_a_header
            or any(name in names for names in self._foreign)
            or self._may_be_foreign(name)
        ):
            return _UNKNOWN
        self.assumed.add(name)
        return UNDEFINED


def _with_headers_decided(tokens: list[bytes], has_header: HasHeader) -> Iterator[bytes]:
    """The bare word `__has_include` has no known value, so it stands for an unknown answer."""
    rest = tokens[::-1]
    while rest:
        token = rest.pop()
        if token == _HAS_INCLUDE and rest[-1:] == [b"("]:
            answer = has_header(os.fsdecode(b"".join(take_arguments(rest)[0])[1:-1]))
            token = token if answer is None else b"%d" % answer
        yield token
