"""Finds arithmetic on a CUdeviceptr, which is an integer in CUDA and a void pointer in HIP."""

from __future__ import annotations

import re

from ..codes.compat import ADDRESS_ARITHMETIC
from ..rewrites.syntax import end_of_scope, end_of_search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_VARIABLE = rb"(?:\s+const\b)?[\s&]+(\w+)\s*[;,=){]"
# g++ takes these two for a void pointer, with the same result.
_STEPS, _OTHERS = rb"\+|-(?!>)", rb"%|/|>>|\||&(?!&)"


def check(source: Source, start: int, end: int) -> bool:
    variable = re.compile(_VARIABLE).match(source.data, end)
    if not variable:
        return False
    is_hip_unit = source.path.lower().endswith((".cu", ".cuh"))
    operators = b"|".join((_STEPS, _OTHERS)) if is_hip_unit else _OTHERS
    declared = variable.end(1)
    uses = re.compile(rb"%s\s*(?!\|\|)(?:%s)" % (variable[1], operators))
    for use in uses.finditer(source.masked, declared, end_of_search(source.data, start, declared)):
        is_whole_name = source.token_before(use.start() + len(variable[1]))[0] == use.start()
        # After a parenthesis, it is the operand of a cast.
        is_bare = source.word_before(use.start()) not in (b".", b"->", b"::", b")", b"&")
        if is_whole_name and is_bare and use.start() < end_of_scope(source, declared):
            message = f"{variable[1].decode()} is a void pointer in HIP, which takes no arithmetic"
            source.report(ADDRESS_ARITHMETIC, use.start(), message)
    return False
