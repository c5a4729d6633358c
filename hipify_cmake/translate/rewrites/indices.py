"""Makes threadIdx and blockIdx a uint3 where they are used whole. In HIP they have types of their own."""

from __future__ import annotations

import re

from .syntax import BEFORE_EXPRESSION, directive_start, is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_WHOLE_INDEX = rb"Idx(?:(?<=\bthreadIdx)|(?<=\bblockIdx))\b(?!\s*\.)"
_AFTER_A_VALUE = (b";", b",", b")", b"}")


def rewrite(source: Source) -> None:
    if not re.search(_WHOLE_INDEX, source.data) or not re.search(rb"(?i)__global__|device", source.data):
        return
    text, uses, own = source.masked, [], set()
    for match in re.finditer(_WHOLE_INDEX, text):
        start, end = source.token_before(match.end())
        before, after = source.word_before(start), source.word_after(end)
        has_type = (is_word(before) and before not in BEFORE_EXPRESSION) or before in (b"&", b"*", b">")
        if has_type or after in (b"=", b"{", b"(", b"[") or (before, after) == (b",", b";"):
            own.add(text[start:end])  # `int blockIdx` is a popular variable.
        elif after in _AFTER_A_VALUE and _is_a_value(source, start, before):
            uses.append((start, end))
    for start, end in uses:
        if text[start:end] not in own:
            source.replace(start, end, b"hipify_uint3(%s)" % text[start:end])


def _is_a_value(source: Source, start: int, before: bytes) -> bool:
    text = source.masked
    if before not in (b"=", b"return", b"(", b",", b"{") or directive_start(text, start) >= 0:
        return False
    # A macro may paste its argument, and is named in capitals.
    callee = re.search(rb"(\w+)\s*\([^()]*\Z", text[max(0, start - 200) : start])
    is_special = callee and (callee[1].isupper() or callee[1] in (b"hipify_uint3", b"sizeof", b"decltype"))
    return not is_special and any(re.search(rb"(?i)global|device", scope) for scope in source.scopes(start))
