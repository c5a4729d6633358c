"""Pieces of C++ syntax that several rewrites read. They work on masked text."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

# Words that come before an expression; any other word before a name is taken for a type.
BEFORE_EXPRESSION = frozenset(
    b"return case else do sizeof alignof decltype throw new delete if while for switch co_return co_yield "
    b"and or not xor bitand bitor compl not_eq".split()
)
_LONGEST_DIRECTIVE = 20000
_LONGEST_SCOPE = 50000


def is_word(token: bytes) -> bool:
    return token[:1].isalpha() or token[:1] == b"_"


def split_list(text: bytes) -> list[bytes]:
    """The items of a list, split at the commas outside brackets."""
    items, depth, start = [], 0, 0
    for match in re.finditer(rb"[(\[{]|[)\]}]|,", text):
        if match[0] != b",":
            depth += 1 if match[0] in b"([{" else -1
        elif depth == 0:
            items.append(text[start : match.start()].strip())
            start = match.end()
    last = text[start:].strip()
    return [*items, last] if last else items


def statement_before(text: bytes, offset: int, reach: int = 300) -> bytes:
    """The part of a statement or a declaration that lies before an offset."""
    return re.split(rb"[;{}]", text[max(0, offset - reach) : offset])[-1]


def directive_start(text: bytes, offset: int) -> int:
    """Where the preprocessor line begins that holds an offset; -1 in ordinary code."""
    floor = max(0, offset - _LONGEST_DIRECTIVE)
    start = text.rfind(b"\n", floor, offset) + 1
    while start > floor and text[max(0, start - 3) : start].endswith((b"\\\n", b"\\\r\n")):
        start = text.rfind(b"\n", floor, start - 1) + 1
    start = max(start, floor)
    return start if text[start : min(offset, start + 200)].lstrip().startswith(b"#") else -1


def is_at_namespace_scope(source: Source, offset: int) -> bool:
    return all(re.search(rb'\bnamespace\b[\w\s:]*$|\bextern\s*"', scope) for scope in source.scopes(offset))


def body_after(source: Source, closing: int) -> int:
    """The `{` of the function whose parameters end at `closing`; -1 for a mere declaration."""
    match = re.compile(rb"\)[^;{}]{0,1000}\{").match(source.masked, closing)
    return match.end() - 1 if match else -1


def end_of_scope(source: Source, offset: int) -> int:
    """Where a name goes out of scope that is declared at an offset: as a parameter, or in a block."""
    text, depth = source.masked, 0
    for match in re.compile(rb"[();{}]").finditer(text, offset, offset + 4000):
        if match[0] == b"(":
            depth += 1
        elif match[0] != b")":
            break
        elif (depth := depth - 1) < 0:
            body = body_after(source, match.start())
            return max(source.closing(body), body) if body >= 0 else match.start()
    braces = source.brackets.braces_around(offset)
    closing = source.closing(braces[-1]) if braces else -1
    return closing if closing >= 0 else len(text)


def end_of_search(text: bytes, start: int, end: int) -> int:
    """How far to look for the uses of a declaration: to the next one like it, which keeps the time linear."""
    limit = min(len(text), end + _LONGEST_SCOPE)
    following = text.find(text[start:end], end, limit)
    after = following + end - start
    return limit if following < 0 or re.match(rb"\w", text[after : after + 1]) else following
