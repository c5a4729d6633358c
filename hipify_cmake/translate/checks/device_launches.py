"""Finds device code that launches a kernel or calls the runtime."""

from __future__ import annotations

import re
from bisect import bisect_right

from ..codes.features import DYNAMIC_PARALLELISM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source


def check(source: Source) -> None:
    for start, _ in source.tokens.launches:
        if _is_in_device_code(source, start) and source.word_before(start) != b"operator":
            source.report(DYNAMIC_PARALLELISM, start, "device code cannot launch a kernel on an AMD GPU")


def check_call(source: Source, start: int, end: int) -> bool:
    if _is_in_device_code(source, start):
        name = source.data[start:end].decode()
        source.report(DYNAMIC_PARALLELISM, start, f"device code cannot call {name} on an AMD GPU")
    return False


def _is_in_device_code(source: Source, offset: int) -> bool:
    return (
        _may_be_in_device_code(source, offset)
        and source.masked[offset] != 32
        and source.branches.is_in_device_pass(offset)
        and any(map(_is_device_function, source.scopes(offset)))
    )


def _may_be_in_device_code(source: Source, offset: int) -> bool:
    """A cheap test that spares most files the matching of braces: has the last device function ended?"""
    starts, ends = source.remembered(_device_functions)
    index = bisect_right(starts, offset) - 1
    return index >= 0 and offset < ends[index]


def _device_functions(source: Source) -> tuple[list[int], list[int]]:
    """Where each may start, and where it has surely ended or the next one starts."""
    data = source.data
    starts = [match.start() for match in re.finditer(rb"__(?:global|device)__", data)]
    ends = []
    for start, limit in zip(starts, [*starts[1:], len(data)], strict=False):
        end = data.find(b"\n}", start, limit)
        has_ended = end >= 0 and data.count(b"{", start, end) <= data.count(b"}", start, end + 2)
        ends.append(end if has_ended else limit)
    return starts, ends


def _is_device_function(header: bytes) -> bool:
    return b"__global__" in header or (b"__device__" in header and b"__host__" not in header)
