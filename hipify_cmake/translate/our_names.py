"""Keeps a user's blanket replacement, such as CUDA by ROCM, out of the names that we put in."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher

from .macros import EMULATED

_OURS = re.compile(r"\b(?:hipify(?:(?:::\w+)+|(?:/[\w.]+)+|\w*)|HIPIFY\w*)", re.ASCII)
# Whoever spells more than the prefix means our name.
_SPELLED = re.compile(r"(?:hipify|HIPIFY)(?:_|::|/)?[A-Za-z0-9]\w*")
_MACROS = frozenset(name.decode() for name in EMULATED.values())


class OurNames:
    """Those of one translated file. A name that was as frequent in the original is the user's."""

    def __init__(self, original: bytes, translated: bytes) -> None:
        before, after = (Counter(_OURS.findall(data.decode("latin-1"))) for data in (original, translated))
        self._names = {*(after - before), *(_MACROS & after.keys())}

    def substitute(self, pattern: re.Pattern[str], template: str, text: str) -> str:
        """`pattern.sub`, without the matches that would damage a name."""
        is_guarded = self._guard(pattern.pattern)
        names = [name for name in _OURS.finditer(text) if is_guarded(name[0])]
        if not names:
            return pattern.sub(template, text)
        starts, ends = [name.start() for name in names], [name.end() for name in names]

        def replaced(match: re.Match[str]) -> str:
            new = match.expand(template)
            touched = names[bisect_left(ends, match.start() + 1) : bisect_left(starts, match.end())]
            return match[0] if touched and _damages(match, new, touched) else new

        return pattern.sub(replaced, text)

    def restore(self, before: str, after: str, code: str) -> str:
        """Take back what a hook, whose text is `code`, has made of the names."""
        old, found = _OURS.findall(before), list(_OURS.finditer(after))
        new, known = [name[0] for name in found], set(old)
        if known.issuperset(new):
            return after
        is_guarded = self._guard(code)
        pieces, position = [], 0
        for was, now in _pairs(old, new):
            if is_guarded(old[was]) and new[now] not in known and new[now] not in code:
                pieces += [after[position : found[now].start()], old[was]]
                position = found[now].end()
        return "".join([*pieces, after[position:]])

    def _guard(self, code: str) -> Callable[[str], bool]:
        meant = tuple(_SPELLED.findall(code))
        return lambda name: name in self._names and not name.startswith(meant)


def _damages(match: re.Match[str], new: str, names: list[re.Match[str]]) -> bool:
    """A name may go with the code around it. It may not be cut, lengthened, or replaced as just any word."""
    text = match.string
    result = text[names[0].start() : match.start()] + new + text[match.end() : names[-1].end()]
    whole = set(_OURS.findall(result))
    cuts = [offset for group in range(match.re.groups + 1) for offset in match.span(group)]
    return any(
        name[0] in result or name.span() == match.span() or any(name.start() < at < name.end() for at in cuts)
        for name in names
        if name[0] not in whole
    )


def _pairs(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The indices of each name that has changed, and of what it has become."""
    if len(old) == len(new):
        return [(index, index) for index in range(len(old)) if old[index] != new[index]]
    pairs = []
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        for now in range(new_start, new_end) if kind == "replace" else ():
            likeness = {
                was: SequenceMatcher(None, old[was], new[now]).ratio() for was in range(old_start, old_end)
            }
            pairs.append((max(likeness, key=likeness.__getitem__), now))
    return pairs
