"""Tells inline PTX from a host's or AMD's assembly, by its text as C++ spells it."""

import re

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
# How a string begins that is an instruction's name, a modifier, a declaration or a constraint.
PIECE_OF_PTX = (
    r'"(?:\s*(?:' + _OPCODES.replace(" ", "|") + r")\.(?![ch]\w{0,2}\")\w|[{\s]*\.reg\b|\s*@!?%?\w+ \w+\.\w"
    r'|\.(?:L[12]::|(?:[busf](?:8|16|32|64)|global|shared|nc|c[agv]|cta|gpu|sys|ftz|r[nzmp])\b)|[=+]?[hrlfd]")'
)


def looks_like_ptx(text: str) -> bool:
    return bool(re.search(_PTX, text))


def is_for_amd(text: str) -> bool:
    return bool(re.search(_AMD, text))
