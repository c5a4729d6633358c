"""Under WARP_SIZE NATIVE, finds code that takes a warp for 32 lanes."""

from __future__ import annotations

import re

from ..codes.features import LANE_ASSUMPTION, NARROW_BALLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_MASK = rb"(?:__ballot(?:_sync)?|__activemask|__match_a(?:ny|ll)_sync)\s*\("
_NARROW_TYPE = rb"\b(?:(?<!long )unsigned(?:\s+int)?|(?<!long )int|u?int32_t|uint)"
_NARROW = (
    _NARROW_TYPE + rb"\s+(?:const\s+)?\w+\s*[={(]\s*~?" + _MASK,
    _NARROW_TYPE + rb"\s*(?:\)|>\s*\()\s*" + _MASK,
    rb"\b(?:__popc|__ffs|__clz|__brev)\s*\(\s*~?" + _MASK,
)
_ASSIGNED = rb"\b(\w+)\s*[|&]?=\s*~?" + _MASK
_NARROW_CALL = rb"\b(?:__popc|__ffs|__clz|__brev)\s*\(([^;)]{1,200})"
_LANE_ARITHMETIC = rb"(?:&\s*(?:31|0[xX]1[fF])|>>\s*5|[%/]\s*32)[uU]?\b(?!\.)"
_THREAD = rb"(?i)thread|tid|lane|warp|\bt[xy]\b|blockDim"
_OTHERS = (
    rb"(?i)(?:#[ \t]*define[ \t]+k?warp_?size[ \t]+\(?|\bk?warp_?size\s*=\s*)32\b",
    rb"\bfor\s*\([^;()]{0,40}=\s*16\s*;[^;]{0,40};[^()]{0,40}\)[^;]{0,200}__shfl",
)


def check(source: Source) -> None:
    text = source.masked
    narrow = [match.start() for pattern in _NARROW for match in re.finditer(pattern, text)]
    declared = set(re.findall(_NARROW_TYPE + rb"\s+(\w+)\s*[=;,]", text))
    narrow += [
        match.start()
        for match in re.finditer(_ASSIGNED, text)
        if match[1] in declared and source.word_before(match.start()) in (b";", b"{", b"}", b")", b"else")
    ]
    masks = {match[1] for match in re.finditer(_ASSIGNED, text)} - declared
    narrow += [
        match.start()
        for match in re.finditer(_NARROW_CALL, text)
        if masks.intersection(re.findall(rb"\w+", match[1]))
    ]
    for offset in narrow:
        source.report(NARROW_BALLOT, offset, "a mask of up to 64 lanes is cut to 32 bits here")
    for match in re.finditer(_LANE_ARITHMETIC, text):
        if re.search(_THREAD, text[max(0, match.start() - 120) : match.start()].rpartition(b";")[2]):
            written = " ".join(match[0].decode().split())
            source.report(LANE_ASSUMPTION, match.start(), f"'{written}' assumes warps of 32 lanes")
    for pattern in _OTHERS:
        for match in re.finditer(pattern, text):
            source.report(LANE_ASSUMPTION, match.start(), "this assumes warps of 32 lanes")
