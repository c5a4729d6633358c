"""Closes the gaps in `<< <` and `>> >`, which nvcc takes for a launch and clang does not."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_GAP = rb"(?:\s|\\\r?\n)*"
_OPENING = b"<" + _GAP + b"<" + _GAP + b"<"
_LONGEST_CONFIGURATION = 4000


def rewrite(source: Source) -> None:
    if not re.search(_OPENING, source.data):
        return
    for opening in re.finditer(_OPENING, source.masked):
        if source.word_before(opening.start()) == b"operator":
            continue
        _tighten(source, *opening.span(), b"<")
        if closing := _closing(source.masked, opening.end()):
            _tighten(source, *closing, b">")


def _closing(text: bytes, offset: int) -> tuple[int, int] | None:
    """The last three of a run of `>` outside brackets; any before them close template arguments."""
    depth = 0
    tokens = re.compile(rb"[(\[{]|[)\]}]|;|>(?:" + _GAP + b">){2,}")
    for match in tokens.finditer(text, offset, offset + _LONGEST_CONFIGURATION):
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
