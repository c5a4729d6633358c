"""Tells whether a block for nvcc and a block for HIP do one job, so that only one of them may be compiled."""

from __future__ import annotations

import re

from .scanner import mask

_DIRECTIVE = rb"(?m)^[ \t]*#[ \t]*(\w+)[ \t]*(\w*)(?:\\\r?\n|[^\n])*"
_TOKEN = rb"\w+|::|->|\S"
_AFTER_A_NAME = frozenset(b"( = ; { [ :".split())
_END_OF_A_TYPE = frozenset(b"* & > }".split())
_STATEMENTS = frozenset(b"return else goto delete throw do case".split())
_ATTRIBUTES = frozenset(b"__attribute__ __launch_bounds__ __align__ alignas".split())


def do_one_job(first: bytes, second: bytes) -> bool:
    return not _subjects(first).isdisjoint(_subjects(second))


def _subjects(block: bytes) -> set[bytes]:
    """The names that a block declares, and every word of its other statements."""
    code = mask(block)
    subjects = {name if word == b"define" else word for word, name in re.findall(_DIRECTIVE, code)}
    statement: list[bytes] = []
    depth = 0
    for token in [*re.findall(_TOKEN, re.sub(_DIRECTIVE, b"", code)), b";"]:
        statement.append(token)
        opens_scope = token == b"{" and statement[0] in (b"namespace", b"extern") and b"(" not in statement
        depth = max(0, depth + (token in b"({" and not opens_scope) - (token in b")}"))
        if not depth and token in b";{}":
            subjects |= _declared(statement) or set(filter(_is_name, statement)) - {b"namespace", b"extern"}
            statement = []
    return subjects.union(filter(_is_name, statement))


def _declared(statement: list[bytes]) -> set[bytes]:
    if statement[0] in _STATEMENTS or statement[0] == b"namespace":
        return set()
    for index, token in enumerate(statement[1:], 1):
        if token in _AFTER_A_NAME and statement[index - 1] not in _ATTRIBUTES:
            before = statement[index - 2] if index > 1 else b""
            return {statement[index - 1]} if _is_name(before) or before in _END_OF_A_TYPE else set()
    return set()


def _is_name(token: bytes) -> bool:
    return token[:1].isalpha() or token[:1] == b"_"
