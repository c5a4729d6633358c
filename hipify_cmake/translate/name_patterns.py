"""Patterns that find identifiers by their beginnings, at the least cost to the regex engine.

The engine stops at every byte with which an alternative begins. So a name is looked for at one of its rarer
letters, and the letters before that one are checked afterwards.
"""

import re
from collections.abc import Iterable

WORD = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$" + bytes(range(128, 256)))
# Most names begin with these, and looking closer would only cost time.
COMMON_BEGINNINGS = (b"cu", b"CU")
_BY_FREQUENCY = b"etrianso0123456789dulfmphgvxybkzw"
# Capitals count as rarer than these. The last three are best, since the engine stops there anyway.
_RARITY = bytes.maketrans(_BY_FREQUENCY + b"cC_", bytes(range(len(_BY_FREQUENCY))) + b"\xff" * 3)
_LONGEST_BEGINNING = 12


def name_patterns(names: Iterable[bytes]) -> list[bytes]:
    """Each pattern begins with a literal inside the name, and takes the ASCII letters and digits after it."""
    groups: dict[bytes, list[bytes]] = {beginning: [beginning] for beginning in COMMON_BEGINNINGS}
    # A name that begins with "_" is looked for there, so its later letters do not matter.
    for name in sorted({name[:4] if name[0] == 95 else name[:_LONGEST_BEGINNING] for name in names}):
        if not name.startswith(COMMON_BEGINNINGS):
            word = name.partition(b":")[0]
            groups.setdefault(word[:3], []).append(word)
    by_anchor: dict[bytes, list[bytes]] = {}
    for group in groups.values():
        shared = _shared_beginning(min(group), max(group))
        following = {name[len(shared) : len(shared) + 1] for name in group}
        at = _anchor(shared)
        by_anchor.setdefault(shared[at : at + 1], []).append(_after_anchor(shared, at, following))
    return [
        rb"%s(?:%s)\w*" % (re.escape(anchor), b"|".join(alternatives))
        for anchor, alternatives in by_anchor.items()
    ]


def _shared_beginning(first: bytes, last: bytes) -> bytes:
    while not last.startswith(first):
        first = first[:-1]
    return first


def _anchor(word: bytes) -> int:
    rarities = word.translate(_RARITY)
    return rarities.index(max(rarities))


def _after_anchor(shared: bytes, at: int, following: set[bytes]) -> bytes:
    behind = rb"(?<=%s%s)" % (rb"\b" if shared[0] < 128 and shared[0] != ord("$") else b"", re.escape(shared))
    ahead = b"" if b"" in following else b"[%s]" % re.escape(b"".join(sorted(following)))
    return re.escape(shared[at + 1 :]) + behind + ahead
