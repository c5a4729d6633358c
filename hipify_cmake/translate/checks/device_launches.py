"""Finds device code that launches a kernel or calls the runtime."""

from __future__ import annotations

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
        _may_be_in_device_code(source.data, offset)
        and source.masked[offset] != 32
        and source.branches.is_in_device_pass(offset)
        and any(map(_is_device_function, source.scopes(offset)))
    )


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
