"""Launches that nvcc takes and clang does not: with gaps in `<< <`, or with sizes in bare braces."""

from __future__ import annotations

import re

from .syntax import split_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_GAP = rb"(?:\s|\\\r?\n)*"
_LONGEST_CONFIGURATION = 4000


def rewrite(source: Source) -> None:
    launches = source.tokens.launches
    for (start, end), (following, _) in zip(launches, [*launches[1:], (len(source.data), 0)], strict=True):
        if _is_plain(source.data, start, end) or source.word_before(start) == b"operator":
            continue
        _tighten(source, start, end, b"<")
        if closing := _closing(source.masked, end, min(following, end + _LONGEST_CONFIGURATION)):
            _tighten(source, *closing, b">")
            _name_the_braces(source, end, closing[0])


def _is_plain(data: bytes, start: int, end: int) -> bool:
    """Most launches are, and their files need no masking."""
    closing = data.find(b">>>", end, end + _LONGEST_CONFIGURATION)
    between = data[end : closing + 2].replace(b"->", b"")
    return (
        end - start == 3
        and b"{" not in between
        and closing >= 0
        and between.find(b">") == len(between) - 2
        and data[closing + 3 : closing + 4] == b"("
    )


def _closing(text: bytes, offset: int, limit: int) -> tuple[int, int] | None:
    """The last three of a run of `>` outside brackets; any before them close template arguments."""
    depth = 0
    tokens = re.compile(rb"[(\[{]|[)\]}]|;|>(?:" + _GAP + b">){2,}")
    for match in tokens.finditer(text, offset, limit):
        if match[0] in b"([{":
            depth += 1
        elif match[0] in b")]}":
            depth -= 1
        elif match[0] == b";" and depth <= 0:
            return None
        elif depth == 0:
            marks = [mark.start() for mark in re.finditer(b">", match[0])]
            return match.start() + marks[-3], match.end()
    return None


def _tighten(source: Source, start: int, end: int, mark: bytes) -> None:
    """The gaps move inside the configuration, so that lines and columns stay."""
    pairs = zip(source.data[start:end], source.masked[start:end], strict=True)
    gaps = bytes(byte for byte, masked in pairs if masked != mark[0])
    if gaps:
        source.replace(start, end, mark * 3 + gaps if mark == b"<" else gaps + mark * 3)


def _name_the_braces(source: Source, start: int, end: int) -> None:
    text = source.masked
    for size in split_list(text[start:end])[:2]:
        start = text.index(size, start)
        if size.startswith(b"{"):
            source.replace(start, start, b"dim3")
        start += len(size)
