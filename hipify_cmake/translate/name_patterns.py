"""Patterns that find identifiers by their beginnings, at the least cost to the regex engine.

The engine stops at every byte with which an alternative begins. So a name is looked for at one of its rarer
letters, and the letters before that one are checked afterwards.
"""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

WORD = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$" + bytes(range(128, 256)))
_WORD = rb"[\w$\x80-\xff]"
# Most names begin with these, and looking closer would only cost time.
COMMON_BEGINNINGS = (b"cu", b"CU")
_ALWAYS_STOPPED_AT = b"cC_"
_LETTERS_BY_FREQUENCY = b"etrianso0123456789dulfmphgvxybkzw"
_LONGEST_BEGINNING = 12


def name_patterns(names: Iterable[bytes]) -> list[bytes]:
    """Each pattern begins with a literal inside the name, and ends where the name ends."""
    groups: dict[bytes, list[bytes]] = {beginning: [beginning] for beginning in COMMON_BEGINNINGS}
    for name in names:
        if not name.startswith(COMMON_BEGINNINGS):
            word = name.partition(b":")[0]
            groups.setdefault(word[:3], []).append(word[:_LONGEST_BEGINNING])
    by_anchor: dict[bytes, list[bytes]] = {}
    for group in groups.values():
        shared = _shared_beginning(min(group), max(group))
        following = {name[len(shared) : len(shared) + 1] for name in group}
        at = _anchor(shared)
        by_anchor.setdefault(shared[at : at + 1], []).append(_after_anchor(shared, at, following))
    return [
        b"%s(?:%s)%s*" % (re.escape(anchor), b"|".join(alternatives), _WORD)
        for anchor, alternatives in by_anchor.items()
    ]


def _shared_beginning(first: bytes, last: bytes) -> bytes:
    while not last.startswith(first):
        first = first[:-1]
    return first


def _anchor(word: bytes) -> int:
    def rarity(index: int) -> int:
        if word[index] in _ALWAYS_STOPPED_AT:
            return 100
        return _LETTERS_BY_FREQUENCY.find(word[index]) % 50

    return max(range(len(word)), key=rarity)


def _after_anchor(shared: bytes, at: int, following: set[bytes]) -> bytes:
    behind = rb"(?<=%s%s)" % (rb"\b" if shared[0] < 128 and shared[0] != ord("$") else b"", re.escape(shared))
    ahead = b"" if b"" in following else b"[%s]" % re.escape(b"".join(sorted(following)))
    return re.escape(shared[at + 1 :]) + behind + ahead
