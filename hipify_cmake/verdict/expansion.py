"""Expands the macros of a directive, as the preprocessor does."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from .outline import Definition

_MOST_EXPANSIONS = 200
_MOST_TOKENS = 2000
# The tokenizer gives ## as two tokens.
_STRINGIFY, _PASTE = [b"#"], [b"#", b"#"]


class UnknownError(Exception):
    """The macros refer to each other without end, or a name is built from a macro of unknown value."""


class Expansion:
    """`definitions` holds the macros whose text is known, and `is_undefined` tells of the others."""

    def __init__(self, definitions: Mapping[bytes, object], is_undefined: Callable[[bytes], bool]) -> None:
        self._definitions, self._is_undefined = definitions, is_undefined
        self._left = _MOST_EXPANSIONS

    def of(self, tokens: list[bytes]) -> list[bytes]:
        done: list[bytes] = []
        rest = tokens[::-1]
        while rest:
            token = rest.pop()
            definition = None if _ends_in_defined(done) else self._definitions.get(token)
            if isinstance(definition, Definition) and (definition.parameters is None or rest[-1:] == [b"("]):
                self._left -= 1
                if self._left < 0 or len(rest) > _MOST_TOKENS:
                    raise UnknownError
                arguments = [] if definition.parameters is None else take_arguments(rest)
                rest += reversed(self._body(definition, arguments))
            else:
                done.append(token)
        return done

    def _body(self, definition: Definition, arguments: list[list[bytes]]) -> list[bytes]:
        """An argument is expanded first, unless `#` or `##` takes it."""
        given, body = dict(zip(definition.parameters or (), arguments, strict=False)), definition.body
        done: list[bytes] = []
        for index, word in enumerate(body):
            tokens, before = given.get(word, [word]), body[max(0, index - 2) : index]
            if word == b"#":
                continue
            is_pasted = _PASTE in (before, body[index + 1 : index + 3])
            if is_pasted and word in given and not all(map(self._is_settled, tokens)):
                raise UnknownError
            if before == _PASTE:
                done[-1:] = [b"".join(done[-1:] + tokens[:1]), *tokens[1:]]
            elif before[-1:] == _STRINGIFY:
                done += [b'"', *tokens, b'"']
            else:
                done += self.of(tokens) if word in given and not is_pasted else tokens
        return done

    def _is_settled(self, token: bytes) -> bool:
        return (
            not is_name(token)
            or isinstance(self._definitions.get(token), Definition)
            or self._is_undefined(token)
        )


def is_name(token: bytes) -> bool:
    return token[:1].isalpha() or token[:1] == b"_"


def _ends_in_defined(tokens: list[bytes]) -> bool:
    return tokens[-1:] == [b"defined"] or tokens[-2:] == [b"defined", b"("]


def take_arguments(rest: list[bytes]) -> list[list[bytes]]:
    """Consume a call's parentheses from the end of `rest`, which holds tokens in reverse."""
    rest.pop()
    arguments: list[list[bytes]] = [[]]
    depth = 1
    while rest and (depth := depth + {b"(": 1, b")": -1}.get(token := rest.pop(), 0)):
        if token == b"," and depth == 1:
            arguments.append([])
        else:
            arguments[-1].append(token)
    return arguments
