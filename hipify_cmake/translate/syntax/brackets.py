"""Pairs the brackets of a file, once. Tokens are given by their indices, and 0 stands for none."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from .words import CLOSING, OPENING

# The roles of directives in an #if chain. The brackets under `#if 0` need not balance.
OPENS, OPENS_DEAD, CONTINUES, CLOSES = "if", "if 0", "else", "endif"

_PAIRS = {")": "(", "]": "[", "}": "{"}
MARKS = OPENING | CLOSING | {""}
_NEVER_IN_TEMPLATE_ARGUMENTS = frozenset(("", ";", "<<<", "+=", "-=", "*=", "/=", "|=", "&=", "return"))
# Far above real code. It keeps a long row of comparisons from taking more than linear time.
_LONGEST_TEMPLATE_ARGUMENTS = 250


@dataclass
class _Chain:
    """An open #if chain: the innermost open bracket before it, and at the end of each live branch."""

    before: int
    is_dead: bool
    after_branches: list[int] = field(default_factory=list)


class Brackets:
    """`marks` are the indices of the brackets, and of the empty tokens that end a run."""

    def __init__(self, texts: list[str], marks: list[int], branchings: list[tuple[int, str]]) -> None:
        self._texts = texts
        self.partners: dict[int, int] = {}
        self._outer: dict[int, int] = {0: 0}
        # From each of these indices on, the innermost open bracket.
        self._changes, self._innermost = [0], [0]
        self._chains: list[_Chain] = []
        # Brackets that several branches open, and that one bracket closes after the chain.
        self._alternatives: list[tuple[int, int]] = []
        self._closing_angles: dict[int, int] = {}
        self._pair(marks, branchings)

    def enclosing(self, index: int) -> int:
        if self._texts[index] in CLOSING and index in self.partners:
            return self._outer[self.partners[index]]
        return self._innermost[bisect_right(self._changes, index) - 1]

    def closing_angle(self, index: int) -> int:
        if index not in self._closing_angles:
            self._closing_angles[index] = self._other_angle(index, "<", ">", 1)
        return self._closing_angles[index]

    def opening_angle(self, index: int) -> int:
        return self._other_angle(index, ">", "<", -1)

    def _other_angle(self, index: int, own: str, other: str, step: int) -> int:
        texts, depth = self._texts, 0
        entering, leaving = (OPENING, CLOSING)[::step]
        for _ in range(_LONGEST_TEMPLATE_ARGUMENTS if texts[index] == own else 0):
            text = texts[index]
            if text == own:
                depth += 1
            elif text == other:
                if not (depth := depth - 1):
                    return index
            elif text in entering and index in self.partners:
                index = self.partners[index]
            elif text in entering or text in leaving or text in _NEVER_IN_TEMPLATE_ARGUMENTS:
                break
            index += step
        return 0

    def _pair(self, marks: list[int], branchings: list[tuple[int, str]]) -> None:
        texts, partners, outer = self._texts, self.partners, self._outer
        pending, innermost = branchings[::-1], 0
        for index in marks:
            while pending and pending[-1][0] <= index:
                start, role = pending.pop()
                innermost = self._branch(role, innermost)
                self._changes.append(start)
                self._innermost.append(innermost)
            text = texts[index]
            if text in OPENING:
                outer[index], innermost = innermost, index
            elif not text:
                innermost = 0
            else:
                while text == "}" and innermost and texts[innermost] != "{":
                    innermost = outer[innermost]
                if texts[innermost] == _PAIRS[text]:
                    partners[innermost], partners[index] = index, innermost
                    innermost = outer[innermost]
            self._changes.append(index + 1)
            self._innermost.append(innermost)
        for earlier, last in reversed(self._alternatives):
            if last in partners:
                partners.setdefault(earlier, partners[last])

    def _branch(self, role: str, innermost: int) -> int:
        """Each branch starts from the state before its chain."""
        if role in (OPENS, OPENS_DEAD):
            self._chains.append(_Chain(innermost, role == OPENS_DEAD))
        if role in (OPENS, OPENS_DEAD) or not self._chains:
            return innermost
        chain = self._chains[-1]
        if not chain.is_dead:
            chain.after_branches.append(innermost)
        chain.is_dead = False
        if role == CONTINUES:
            return chain.before
        *earlier, last = self._chains.pop().after_branches or [chain.before]
        for other in earlier:
            self._alternatives += zip(self._opened(other, chain), self._opened(last, chain), strict=False)
        return last

    def _opened(self, innermost: int, chain: _Chain) -> Iterator[int]:
        while innermost > chain.before:
            yield innermost
            innermost = self._outer[innermost]
