"""Under WARP_SIZE 32, finds PyTorch's helpers that keep the hardware's width."""

from __future__ import annotations

import re

from ..codes.torch import TORCH_WARP_WIDTH
from ..declarations import is_declared_here
from ..result import SURELY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_PROPERTY = rb"\s*::\s*get(?:Current)?DeviceProperties\s*\("


def _widths_differ(source: Source) -> bool:
    settings = source.settings
    # From gfx10 on, a wavefront has 32 lanes.
    is_narrow = settings.architectures and all(name.startswith("gfx1") for name in settings.architectures)
    return settings.profile == "torch" and settings.warp_size == "32" and not is_narrow


def _report(source: Source, offset: int, name: str) -> None:
    source.report(TORCH_WARP_WIDTH, offset, f"{name} keeps the hardware's width, which may be 64 lanes")


def check_helper(source: Source, start: int, end: int) -> bool:
    if _widths_differ(source):
        name = source.data[start:end].decode()
        if is_declared_here(source, start, end):
            # Under an unknown #if, the definition is a fallback for PyTorch's.
            if source.branches.certainty(start) == SURELY:
                source.result.defines.add(name)
        elif name not in source.result.defines and source.word_before(start) not in (b"ifdef", b"ifndef"):
            _report(source, start, name)
    return False


def check_reduction(source: Source, start: int, end: int) -> bool:
    """The reductions of ATen's block_reduce.cuh."""
    if _widths_differ(source) and (member := re.compile(rb"\s*::\s*(WarpReduce\w*)").match(source.data, end)):
        _report(source, start, f"cuda_utils::{member[1].decode()}")
    return False


def check_query(source: Source, start: int, end: int, member: bytes) -> None:
    """`start` and `end` are those of `cuda` in `at::cuda::member`."""
    if not _widths_differ(source):
        return
    if member == b"warp_size":
        _report(source, start, "at::cuda::warp_size()")
    elif call := re.compile(_PROPERTY).match(source.data, end):
        # The properties are read on the spot, or through a variable of this function.
        function_end = source.data.find(b"\n}", call.end())
        text = source.masked[: function_end if function_end >= 0 else None]
        holder = re.search(rb"(\w+)\s*=\s*\*?[\s\w:]*\Z", text[max(0, start - 200) : start])
        uses = [re.compile(rb"\s*->\s*(warpSize)\b").match(text, source.closing(call.end() - 1) + 1)]
        if holder:
            uses += re.compile(rb"\b%s\s*(?:->|\.)\s*(warpSize)\b" % holder[1]).finditer(text, end)
        for use in filter(None, uses):
            _report(source, use.start(1), "warpSize of PyTorch's device properties")
