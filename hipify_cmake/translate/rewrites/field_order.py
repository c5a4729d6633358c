"""Initialisers by position, for structs whose twins order their fields in another way."""

from __future__ import annotations

import re

from ..codes.names import CHANGED_MEANING
from .syntax import split_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

# What may stand between the type and its braces: a declarator, or the bracket that ends a C cast.
_OPENING = rb"(?:\s+const\b)?\s*(?:\)|\w+\s*(\[[^][]*\]\s*)?=?)?\s*\{"
_ZERO = rb"[{}\s,]*(?:(?:0[uUlL]*|NULL|nullptr)[{}\s,]*)*"
_HELP = "Start from {} and assign each field by its name."


def check(source: Source, start: int, end: int) -> bool:
    opening = re.compile(_OPENING).match(source.masked, end)
    if not opening or source.word_before(start) == b"->":  # A trailing return type precedes a body.
        return False
    text = source.masked[opening.end() : max(source.closing(opening.end() - 1), opening.end())]
    # A body holds statements; zeros and designators mean the same in any order.
    if b";" in text or re.fullmatch(_ZERO, text) or re.match(rb"[{\s]*\.[A-Za-z_]", text):
        return False
    name = source.data[start:end]
    if name.endswith(b"half_raw") and not opening[1] and len(split_list(text)) == 1:
        # HIP's is a union whose first member is the number, not its bits.
        source.replace(opening.end(), opening.end(), b".x = ")
    else:
        message = f"the twin of {name.decode()} has its fields in another order than this initialiser"
        source.report(CHANGED_MEANING, start, message, _HELP)
    return False
