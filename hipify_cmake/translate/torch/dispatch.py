"""Finds `AT_DISPATCH_*(x.type(), ...)`, which PyTorch no longer takes."""

from __future__ import annotations

import re

from ..codes.torch import TORCH_DISPATCH_TYPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

# The _AND forms name further scalar types before the one to dispatch on.
_MACRO = rb"\b(AT_DISPATCH_(?!CASE)\w+?(_AND(\d*))?)\s*\("
_TYPE_CALL = rb"(?:\.|->)[\s\\]*(type)[\s\\]*\([\s\\]*\)[\s\\)]*\Z"
_LONGEST_ARGUMENTS = 2000


def check(source: Source) -> None:
    text = source.masked
    for macro in re.finditer(_MACRO, text):
        start, end = _argument(text, macro.end(), int(macro[3] or 1) if macro[2] else 0)
        if call := re.compile(_TYPE_CALL).search(text, *_value(text, start, end)):
            message = f"{macro[1].decode()} no longer takes the result of type()"
            source.report(TORCH_DISPATCH_TYPE, call.start(1), message)


def _argument(text: bytes, start: int, index: int) -> tuple[int, int]:
    """The span of one argument of the list that begins at `start`; empty if it is the last or missing."""
    depth = 0
    for mark in re.compile(rb"[(),]").finditer(text, start, start + _LONGEST_ARGUMENTS):
        depth += {b"(": 1, b")": -1}.get(mark[0], 0)
        if depth < 0:
            break
        if mark[0] == b"," and depth == 0:
            if index == 0:
                return start, mark.start()
            start, index = mark.end(), index - 1
    return start, start


def _value(text: bytes, start: int, end: int) -> tuple[int, int]:
    """The span of an expression; for a variable that was last named where it got its value, that value's."""
    name = text[start:end].strip()
    if re.fullmatch(rb"\w+", name):
        first = max(0, start - _LONGEST_ARGUMENTS)
        mentions = re.compile(rb"(?<![\w.>])%s\b(?:\s*=(?!=)([^;]*);)?" % name).finditer(text, first, start)
        for last in list(mentions)[-1:]:
            if last[1]:
                return last.span(1)
    return start, end
