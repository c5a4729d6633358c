"""Tells inline PTX from a host's or AMD's assembly."""

import re
from itertools import takewhile

from ..codes.features import INLINE_PTX
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

_QUALIFIERS = words("volatile __volatile__ __volatile inline __inline__ goto")
# An OpenCL driver compiles these at run time, and only NVIDIA's takes the branches with PTX.
_OPENCL_SUFFIXES = (".cl", ".clh", ".ocl", ".opencl")
# Outside device code, what tells is an opcode of PTX with a type or a state space, or one of its registers.
_OPCODES = (
    "abs activemask addc? and atom bar barrier bfe bfi bfind brev clz cos cp cvta? div dp[24]a elect ex2 "
    "fence fma isspacep ld ldmatrix ldu lg2 lop3 mad24 madc? mapa match max mbarrier membar min mma mov "
    "movmatrix mul mul24 nanosleep neg not or popc prefetch prmt rcp red redux rem rsqrt sad selp "
    "setmaxnreg setp shf shfl shl shr sin slct sqrt st stmatrix subc? tanh tcgen05 tex vabsdiff[24]? "
    "vadd[24] vote vset[24] wgmma wmma xor"
)
_PTX = (
    r'(?:["{;]|\\[nt]|@!?%?\w+)\s*(?:' + _OPCODES.replace(" ", "|") + r")(?:\.[\w:]+){0,8}?"
    r"\.(?:[busf](?:8|16|32|64)(?:x2)?|bf16|pred|sync|global|shared|async|cta|gl|gpu|sys|aligned)\b"
    r"|\.(?:reg|pragma)\b|%%?(?:laneid|smid|warpid|clock|globaltimer|lanemask_)|\b(?:trap|exit|brkpt)\s*;"
    r"|\bgriddepcontrol\b"
)
_AMD = r'"\s*(?:[sv]_|ds_|buffer_|global_|flat_)\w'


@on_name("asm", "__asm", "__asm__", when=lambda file: not file.path.lower().endswith(_OPENCL_SUFFIXES))
def inline_ptx(file: File, keyword: Token) -> Outcomes:
    opening = keyword.next.skip_over(_QUALIFIERS)
    if opening.text != "(" or not file.is_in_device_pass(keyword):
        return
    template = [token.text for token in takewhile(_is_in_template, opening.inside.outermost())]
    text = " ".join(template)
    if all(not piece.strip('" \t') for piece in template) or re.search(_AMD, text):
        return
    if file.syntax.space_at(keyword).reaches_device or re.search(_PTX, text):
        instruction = re.search(r'"[\s{]*([a-z][\w.:]*)', text)
        shown = f" ({instruction[1]})" if instruction else ""
        yield Finding(INLINE_PTX, keyword, f"inline PTX{shown} cannot be assembled for an AMD GPU")


def _is_in_template(token: Token) -> bool:
    return token.text not in (":", "::")
