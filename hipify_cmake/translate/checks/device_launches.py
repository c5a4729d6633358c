"""Finds kernels that are launched from device code."""

from __future__ import annotations

import re

from ..codes.features import DYNAMIC_PARALLELISM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_LAUNCH = rb"<[ \t]*<[ \t]*<"


def check(source: Source) -> None:
    data = source.data
    if b"__global__" not in data and b"__device__" not in data:
        return
    for launch in re.finditer(_LAUNCH, data):
        start = launch.start()
        if not _may_be_in_device_code(data, start) or source.masked[start] == 32:
            continue
        if source.word_before(start) == b"operator" or not source.branches.is_in_device_pass(start):
            continue
        if any(_is_device_function(header) for header in source.scopes(start)):
            source.report(DYNAMIC_PARALLELISM, start, "device code cannot launch a kernel on an AMD GPU")


def _may_be_in_device_code(data: bytes, offset: int) -> bool:
    """A cheap test that spares most files the matching of braces: has the last device function ended?"""
    window = data[max(0, offset - 50000) : offset]
    start = max(window.rfind(b"__global__"), window.rfind(b"__device__"))
    if start < 0:
        return offset > len(window)
    end = window.find(b"\n}", start)
    return end < 0 or window.count(b"{", start, end) > window.count(b"}", start, end + 2)


def _is_device_function(header: bytes) -> bool:
    return b"__global__" in header or (b"__device__" in header and b"__host__" not in header)
