"""The macros of one compiler pass at one point of a unit, and what they make of a condition."""

from __future__ import annotations

from collections.abc import Callable

from ..translate import macros
from ..translate.expressions import UNDEFINED, Value, evaluate
from .outline import Definition, Test

Known = tuple[bool | None, Value]

_UNKNOWN: Known = (None, None)
_MOST_EXPANSIONS = 200


class MacroTable:
    """`may_be_foreign` tells what may be defined outside the tree. Other macros start undefined."""

    def __init__(self, world: dict[bytes, Known], may_be_foreign: Callable[[bytes], bool]) -> None:
        self._world, self._may_be_foreign = world, may_be_foreign
        self._own: dict[bytes, Definition | Known] = {}
        self._foreign: list[frozenset[bytes]] = []
        self._misses_a_header = False
        # The macros that the last condition took as undefined because nothing defines them.
        self.assumed: set[bytes] = set()

    def define(self, definition: Definition, is_sure: bool) -> None:
        is_defined = isinstance(self._own.get(definition.name), Definition)
        self._own[definition.name] = definition if is_sure else (is_defined or None, None)

    def undefine(self, name: bytes, is_sure: bool) -> None:
        self._own[name] = UNDEFINED if is_sure else _UNKNOWN

    def include_foreign(self, names: frozenset[bytes] | None) -> None:
        """None stands for a header that is missing."""
        if names is None:
            self._misses_a_header = True
        elif names:
            self._foreign.append(names)

    def evaluate(self, test: Test, has_header: Callable[[str], bool | None]) -> bool | None:
        self.assumed = set()
        tokens = self._expanded(test.tokens, has_header)
        if tokens is None:
            return None
        known = {token: self._look_up(token) for token in tokens if token[:1].isalpha() or token[:1] == b"_"}
        self.assumed.discard(b"defined")
        if not test.is_emulated:
            known |= dict.fromkeys(macros.EMULATED, UNDEFINED)
        return evaluate(tokens, known)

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

    def _expanded(self, tokens: list[bytes], has_header: Callable[[str], bool | None]) -> list[bytes] | None:
        """None if the macros refer to each other without end."""
        done: list[bytes] = []
        rest, expansions = tokens[::-1], 0
        while rest:
            token = rest.pop()
            definition, is_called = self._own.get(token), rest[-1:] == [b"("]
            if done[-1:] == [b"defined"] or done[-2:] == [b"defined", b"("]:
                done.append(b"__linux__" if token == b"__has_include" else token)
            elif token == b"__has_include" and is_called:
                answer = has_header(b"".join(_arguments(rest)[0])[1:-1].decode(errors="replace"))
                done.append(b"__unknown" if answer is None else b"%d" % answer)
            elif not isinstance(definition, Definition) or not (definition.parameters is None or is_called):
                done.append(token)
            elif (expansions := expansions + 1) > _MOST_EXPANSIONS:
                return None
            else:
                parameters = definition.parameters
                given = {} if parameters is None else dict(zip(parameters, _arguments(rest), strict=False))
                rest += reversed([part for word in definition.body for part in given.get(word, [word])])
                if len(rest) > _MOST_EXPANSIONS * 10:
                    return None
        return done


def _arguments(rest: list[bytes]) -> list[list[bytes]]:
    """Consume a call's parentheses from the end of `rest`."""
    rest.pop()
    arguments: list[list[bytes]] = [[]]
    depth = 1
    while rest and (depth := depth + {b"(": 1, b")": -1}.get(token := rest.pop(), 0)):
        if token == b"," and depth == 1:
            arguments.append([])
        else:
            arguments[-1].append(token)
    return arguments
