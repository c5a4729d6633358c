"""Tells a user's own definition of a name from a use of NVIDIA's."""

from __future__ import annotations

import re

from .name_patterns import WORD
from .result import SURELY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..mappings.table import Table
    from .source import Source

_NOT_A_TYPE = frozenset(
    b"return case else do goto sizeof new throw const volatile struct enum union class typedef static "
    b"inline extern typename constexpr if ifdef ifndef elif defined undef endif using".split()
)
_TYPE_KEYWORD = rb"(?:struct|class|namespace)\s+(?:\w+\(\w*\)\s+)?\Z"


def is_declared_here(source: Source, start: int, end: int) -> bool:
    """Whether the name is the one that a #define, a typedef or a declaration introduces."""
    before_start, before_end = source.token_before(start)
    before, after = source.data[before_start:before_end], source.word_after(end)
    if before == b"define" or (before == b"using" and after == b"="):
        return True
    if before in (b"struct", b"class", b"enum", b"union"):
        return after == b"{"
    if not before or before[0] not in WORD or before in _NOT_A_TYPE or b"\n" in source.data[before_end:start]:
        return False
    return after in (b"(", b"=", b";", b"[") and source.word_before(before_start) != b"define"


def own_types(source: Source, table: Table) -> set[bytes]:
    """The types and namespaces that the file defines under one of NVIDIA's names.

    Under an unknown #if, such a definition is a stand-in for builds without CUDA, so it does not count.
    """
    data, own = source.data, set()
    for start, end in source.tokens.names:
        # A cheap test first: in a definition, the name stands between a space and a brace or a colon.
        if data[start - 1] > 32 or data[end : end + 80].lstrip()[:2].replace(b"::", b"")[:1] not in (
            b"{",
            b":",
        ):
            continue
        name = data[start:end]
        if (
            name.startswith((b"cu", b"CU", b"nv", b"nccl"))
            and (table.row(name) or table.row(name + b"::"))
            and re.search(_TYPE_KEYWORD, data[max(0, start - 80) : start])
            and source.branches.certainty(start) == SURELY
            and start not in source.frozen
        ):
            own.add(name)
    return own
