"""Leads CUB's warp-level names to their 32-lane forms where they are not written as `cub::Name`.

An alias or a using-directive is pointed at `hipcub::hipify32`, which passes on every other name of hipCUB. A
plain name is qualified; one that is missed is ambiguous to the compiler, never silently the 64-lane one.
"""

from __future__ import annotations

import re

from .syntax import BEFORE_EXPRESSION, is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_CLASSES = rb"Warp(?:Reduce|Scan|Load|Store|Exchange|MergeSort)(?=\s*<)"
_FUNCTIONS = (
    rb"(?:LaneId|WarpId|LaneMask[LG][te]|WARP_(?:ANY|ALL|BALLOT))(?=\s*\()"
    rb"|(?:WarpMask|Shuffle(?:Up|Down))(?=\s*<)"
)


def extend_namespace(source: Source, start: int, end: int) -> bool:
    if source.settings.warp_size == "32" and source.word_after(end) == b";":
        statement = source.masked[max(0, start - 200) : start]
        if re.search(rb"\b(?:using\s+namespace|namespace\s+\w+\s*=)\s*(?:::\s*)?$", statement):
            source.replace(end, end, b"::hipify32")
    return False


def qualify(source: Source) -> None:
    if source.settings.warp_size != "32":
        return
    text = source.masked
    aliases = re.findall(rb"\bnamespace\s+(\w+)\s*=\s*(?:::\s*)?cub\s*;", text)
    if re.search(rb"\busing\s+namespace\s+(?:::\s*)?(?:%s)\s*;" % b"|".join((b"cub", *aliases)), text):
        names = _CLASSES + b"|" + _FUNCTIONS
    elif b"TempStorage" in text and not re.search(
        rb"\b(?:hip)?cub\s*::", text
    ):  # The directive is in a header.
        names = _CLASSES
    else:
        return
    plain = [
        match
        for match in re.finditer(rb"\b(?:%s)" % names, text)
        if source.word_before(match.start()) not in (b"::", b".", b"->", b"template")
    ]
    own = {match[0] for match in plain if _is_declaration(source.word_before(match.start()))}
    own.update(re.findall(rb"(?:\b(?:struct|class)\s+|>\s*using\s+|\busing\s+(?:\w+::)+)(Warp\w+)", text))
    for match in plain:
        if match[0] not in own:
            source.replace(match.start(), match.start(), b"hipcub::hipify32::")


def _is_declaration(before: bytes) -> bool:
    return (
        is_word(before)
        and before not in BEFORE_EXPRESSION
        and before not in (b"typedef", b"typename", b"__shared__", b"const")
    )
