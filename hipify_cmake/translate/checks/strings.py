"""Finds CUDA that a program loads, looks up or compiles at run time, where no translation reaches."""

from __future__ import annotations

import re

from ..codes.features import RUNTIME_LOOKUP, RUNTIME_SOURCE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_LIBRARY = (
    rb"lib(?:cuda|cudart|cublas(?:Lt)?|cudnn\w{0,20}|cufft|curand|cusparse|cusolver|nccl|nvrtc|nvToolsExt|nvidia-ml)"
    rb"\.so|(?:nvcuda|(?:cudart|cublas|cudnn|nvrtc)64\w{0,20})\.dll"
)
_SIGNS = (b".so", b".dll", b"__global__", b".entry ")
_KERNEL = rb"__global__\s+(?:static\s+)?(?:void|__launch_bounds__)"
_PTX = rb"\.entry \w"


def check(source: Source) -> None:
    strings = [(start, source.data[start:end]) for start, end in source.tokens.strings]
    if not any(map(b"".join([text for _, text in strings]).__contains__, _SIGNS)):
        return
    for start, text in strings:
        if library := re.search(_LIBRARY, text):
            source.report(RUNTIME_LOOKUP, start, f"{library[0].decode()} is NVIDIA's library")
        elif re.search(_KERNEL, text):
            source.report(RUNTIME_SOURCE, start, "this string holds CUDA source, which is not translated")
        elif re.search(_PTX, text):
            source.report(RUNTIME_SOURCE, start, "this string holds PTX, which an AMD GPU cannot load")


def check_loader(source: Source, start: int, end: int) -> bool:
    name = source.data[start:end].decode()
    if source.word_after(end) == b"(":
        compiles = name.startswith("nvrtc")
        gets = "source that is not translated" if compiles else "an AMD code object there, not PTX or a cubin"
        source.report(RUNTIME_SOURCE, start, f"{name} {'compiles' if compiles else 'needs'} {gets}")
    return False


def check_symbol(source: Source, start: int, end: int) -> bool:
    symbol = re.compile(rb'\s*\([^;"]{0,200}"(\w+)"').match(source.data, end)
    if symbol and source.table.row(symbol[1]):
        source.report(
            RUNTIME_LOOKUP, symbol.start(1) - 1, f"{symbol[1].decode()} is NVIDIA's name for this symbol"
        )
    return False
