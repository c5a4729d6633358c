"""Cuts text into tokens. Text is Latin-1, so that a character's offset is its byte's."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from .. import scanner

_COMMENT = (scanner.LINE_COMMENT + b"|" + scanner.BLOCK_COMMENT).decode()
_STRING, _CHARACTER = scanner.STRING.decode(), scanner.CHARACTER.decode()
_RAW_STRING = r'"(?P<end>[^\s()\\"]{0,16})\(.*?(?:\)(?P=end)"|\Z)'
# Outside a directive, a "#" can only begin one.
_DIRECTIVE = rf"""\#(?:[^\n\\/"']+|\\\r?\n?|{_COMMENT}|{_STRING}|{_CHARACTER}|[/'])*"""
_SPACE = r"[\s\\]*"
# Most gaps are only white space, and the look ahead spares them the cost of entering a loop.
_GAP = rf"{_SPACE}(?:(?!/)|(?:(?:{_COMMENT}){_SPACE})*)"
_GAP_IN_CODE = rf"{_SPACE}(?:(?![/#])|(?:(?:{_COMMENT}|{_DIRECTIVE}){_SPACE})*)"
# Unlike _GAP, this cannot match a part of a comment when what follows it fails.
_WHOLE_GAP = r"(?:[\s\\]|//[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*"
# ">" is never joined with another, since it may close template arguments.
_TOKEN = (
    rf"[(),;{{}}\[\]]|(?:u8|[uUL])?R{_RAW_STRING}|[A-Za-z_$\x80-\xff][\w$\x80-\xff]*"
    rf"|\.?\d(?:[eEpP][-+]|[\w.]|'\w)*|{_STRING}|{_CHARACTER}|<{_WHOLE_GAP}<{_WHOLE_GAP}<"
    r"|::|->|\+\+|--|&&|\|\||\#\#|\.\.\.|<<=?|[-+*/%&|^<>=!]=|.|\Z"
)
_FLAGS = re.DOTALL | re.ASCII
_IN_CODE = re.compile(rf"({_GAP_IN_CODE})({_TOKEN})", _FLAGS)
_IN_DIRECTIVE = re.compile(rf"({_GAP})({_TOKEN})", _FLAGS)
_IN_GAP = re.compile(rf"{_COMMENT}|({_DIRECTIVE})", _FLAGS)
_PARTS_OF_A_MATCH = 4  # What `split` gives: nothing, the gap, the token, a raw string's delimiter.


def lex(text: str, start: int, end: int, *, is_directive: bool) -> tuple[list[str], list[int], list[int]]:
    """The tokens' texts, starts and ends. In code, directives are skipped like comments."""
    parts = (_IN_DIRECTIVE if is_directive else _IN_CODE).split(text[start:end])
    del parts[3::_PARTS_OF_A_MATCH]
    del parts[::3]
    while parts and not parts[-1]:  # The end of the text matches as an empty token.
        del parts[-2:]
    offsets = list(accumulate(map(len, parts), initial=start))
    return parts[1::2], offsets[1::2], offsets[2::2]


def directive_spans(text: str, starts: list[int], ends: list[int]) -> Iterator[tuple[int, int]]:
    """The directives in the gaps between the tokens of code."""
    offset = 0
    while (offset := text.find("#", offset)) >= 0:
        following = bisect_right(starts, offset)
        gap_start = ends[following - 1] if following else 0
        if offset < gap_start:  # It is in a literal.
            offset = gap_start
            continue
        offset = starts[following] if following < len(starts) else len(text)
        yield from (match.span() for match in _IN_GAP.finditer(text, gap_start, offset) if match[1])
