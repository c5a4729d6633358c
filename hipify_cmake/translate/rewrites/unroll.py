"""Drops a `#pragma unroll` that no loop follows. nvcc ignores it, and clang stops."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_PRAGMA = rb"[ \t]+unroll\b[^\n\\/]*(?://[^\n\\]*)?(?=\n)"
# What surely starts no loop. A lone name or a call may be a macro for one.
_NO_LOOP = (
    rb"\s*(?:[{}*]|(?:if|switch|return)\b"
    rb"|(?!for\b|while\b|do\b)\w+(?:\s*[\[=.<:+*-]|(?:[ \t]+\w+){1,4}\s*[=;\[]))"
)


def rewrite(source: Source) -> None:
    data = source.data
    for keyword, start, after in source.tokens.directives:
        if keyword == b"pragma" and re.compile(_PRAGMA + _NO_LOOP).match(data, after):
            source.replace(start, start, b"// ")
