"""The comments that steer translation: `hipify: off`, `hipify: on` and `hipify: ignore`."""

import re

from .scanner import comments_and_literals

# its word, the span of its comment, its list of codes
Marker = tuple[bytes, int, int, bytes]

# `off` and `on` open their comment; `ignore` may follow a remark.
_MARKER = rb"(?:(?://|/\*)\s*hipify:\s*(?=o)|\bhipify:\s*(?=i))(off|on|ignore)\b(?:\s*[\[(]([\w\s,-]*)[\])])?"


def find_markers(text: bytes) -> list[Marker]:
    if b"hipify:" not in text:
        return []
    return [
        (marker[1], *token.span(), marker[2] or b"")
        for token in comments_and_literals(text)
        if token[0][0] == 47 and (marker := re.search(_MARKER, token[0]))
    ]


def regions_between(markers: list[Marker], size: int) -> list[tuple[int, int]]:
    """The spans between `off` and `on`. A missing `on` is the end of the file."""
    regions, start = [], None
    for word, comment_start, comment_end, _ in markers:
        if word == b"off" and start is None:
            start = comment_end
        elif word == b"on" and start is not None:
            regions.append((start, comment_start))
            start = None
    return regions if start is None else [*regions, (start, size)]


def ignored_codes(markers: list[Marker]) -> list[tuple[int, list[str]]]:
    """The offset of each `ignore` and its codes; no codes means all."""
    return [
        (start, codes.decode().replace(",", " ").split())
        for word, start, _, codes in markers
        if word == b"ignore"
    ]


def restore_off_regions(before: bytes, after: bytes) -> bytes | None:
    """Undo what a rewrite did between the markers. None if it removed a marker."""
    old = regions_between(find_markers(before), len(before))
    if not old:
        return after
    new = regions_between(find_markers(after), len(after))
    if len(new) != len(old):
        return after if all(before[start:end] in after for start, end in old) else None
    pieces, position = [], 0
    for (old_start, old_end), (start, end) in zip(old, new, strict=True):
        pieces += [after[position:start], before[old_start:old_end]]
        position = end
    return b"".join([*pieces, after[position:]])
