"""Tells inline PTX from a host's or AMD's assembly."""

from __future__ import annotations

import re

from ..codes.features import INLINE_PTX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_QUALIFIERS = (b"volatile", b"__volatile__", b"__volatile", b"inline", b"goto")
_LONGEST = 8000
# Outside device code, what tells is an opcode of PTX with a type or a state space, or one of its registers.
_OPCODES = (
    b"abs activemask addc? and atom bar barrier bfe bfi bfind brev clz cos cp cvta? div dp[24]a elect ex2 "
    b"fence fma isspacep ld ldmatrix ldu lg2 lop3 mad24 madc? mapa match max mbarrier membar min mma mov "
    b"movmatrix mul mul24 nanosleep neg not or popc prefetch prmt rcp red redux rem rsqrt sad selp "
    b"setmaxnreg setp shf shfl shl shr sin slct sqrt st stmatrix subc? tanh tcgen05 tex vabsdiff[24]? "
    b"vadd[24] vote vset[24] wgmma wmma xor"
)
_PTX = (
    rb'(?:["{;]|\\[nt]|@!?%?\w+)\s*(?:' + _OPCODES.replace(b" ", b"|") + rb")(?:\.[\w:]+){0,8}?"
    rb"\.(?:[busf](?:8|16|32|64)(?:x2)?|bf16|pred|sync|global|shared|async|cta|gl|gpu|sys|aligned)\b"
    rb"|\.(?:reg|pragma)\b|%%?(?:laneid|smid|warpid|clock|globaltimer|lanemask_)|\b(?:trap|exit|brkpt)\s*;"
    rb"|\bgriddepcontrol\b"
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
