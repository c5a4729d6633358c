"""Drops the `__device__` that CUDA allows beside `__shared__`, and clang refuses inside a function."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source


def rewrite(source: Source) -> None:
    for match in re.finditer(rb"\b(__device__) __shared__\b|\b__shared__ (__device__)\b", source.masked):
        source.replace(*match.span(1 if match[1] else 2), b" " * len(b"__device__"))
