"""Finds tests of the compute capability at run time."""

from __future__ import annotations

import re

from ..codes.macros import CAPABILITY_TEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_MESSAGE = "on AMD this is the GPU's generation, not a compute capability"
_COMPUTED_WITH = rb"\s*\)?\s*(?:[<>]=?(?![<>])|[=!]=|\*|<<\s*\d)"


def check_member(source: Source, start: int, end: int) -> bool:
    data = source.data
    if not data.endswith((b".", b"->"), 0, start):
        return False
    before = data[max(0, start - 80) : start]
    is_tested = re.compile(_COMPUTED_WITH).match(data, end) or re.search(
        rb"(?:\*|[<>=!]=) ?[\w.>-]+$", before
    )
    is_device = b"prop" in before[-24:].lower() or b"cudaDeviceProp" in data[max(0, start - 20000) : start]
    if is_tested and is_device:
        source.report(CAPABILITY_TEST, start, _MESSAGE)
    return False


def check_attribute(source: Source, start: int, end: int) -> bool:
    source.report(CAPABILITY_TEST, start, _MESSAGE)
    return False
