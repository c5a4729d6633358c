"""Tells inline PTX from a host's or AMD's assembly."""

from __future__ import annotations

import re

from ..codes.features import INLINE_PTX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_QUALIFIERS = (b"volatile", b"__volatile__", b"__volatile", b"inline", b"goto")
_LONGEST = 8000
# PTX puts a type or a state space after a dot; neither x86's nor AMD's mnemonics do.
_PTX = (
    rb"\.(?:[busf](?:8|16|32|64)(?:x2)?|bf16|pred|sync|global|shared|async|cta|gl|gpu|sys|reg|aligned|pragma)\b"
    rb"|%%?(?:laneid|smid|warpid|clock|globaltimer|lanemask_)|\b(?:trap|exit|brkpt)\s*;|\bgriddepcontrol\b"
)
_AMD = rb'"\s*(?:[sv]_|ds_|buffer_|global_|flat_)\w'


def check(source: Source, start: int, end: int) -> bool:
    opening, after = source.token_after(end)
    for _ in _QUALIFIERS:
        if source.data[opening:after] in _QUALIFIERS:
            opening, after = source.token_after(after)
    if source.data[opening:after] != b"(" or not source.branches.is_in_device_pass(start):
        return False
    text = source.data[after : max(after, min(source.closing(opening), after + _LONGEST))]
    if re.match(rb'\s*(?:"\s*"\s*)+(?::|$)', text) or re.search(_AMD, text):
        return False
    in_device_code = any(b"__device__" in scope or b"__global__" in scope for scope in source.scopes(start))
    if in_device_code or re.search(_PTX, text):
        instruction = re.search(rb'"[\s{]*([a-z][\w.:]*)', text)
        shown = f" ({instruction[1].decode()})" if instruction else ""
        source.report(INLINE_PTX, start, f"inline PTX{shown} cannot be assembled for an AMD GPU")
    return False
