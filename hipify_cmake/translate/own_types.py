"""Finds the types and namespaces that a file defines under one of NVIDIA's names."""

import re

from .result import SURELY
from .source import Source
from .syntax import Token
from .syntax.words import CLASS_KEYS

_NVIDIA = (b"cu", b"CU", b"nv", b"nccl")
# This spares most files their tokens: after such a name comes a brace, a colon or a comment.
_BEFORE_A_BODY = re.compile(rb"[\s\\]*(?:[{/]|:(?!:))")


def own_types(source: Source) -> set[str]:
    """Under an unknown #if, such a definition is a stand-in for builds without CUDA, so it does not count."""
    data, table, own = source.data, source.table, set()
    for start, end in source.tokens.names:
        if not _BEFORE_A_BODY.match(data, end) or not data.startswith(_NVIDIA, start):
            continue
        name = data[start:end]
        if (
            (table.row(name) or table.row(name + b"::"))
            and source.branches.certainty(start) == SURELY
            and start not in source.frozen
            and _is_defined(source.syntax.token_at(start))
        ):
            own.add(name.decode())
    return own


def _is_defined(name: Token) -> bool:
    before = name.previous
    key = before.partner.previous.previous if before.text == ")" else before
    return key.text in CLASS_KEYS | {"namespace"} and name.next.text in ("{", ":")
