"""The brackets of a file, matched once, for the few handlers that need more than a token's neighbours."""

from __future__ import annotations

import re
from bisect import bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .branches import Condition

_DEEPEST = 64  # Scopes and their headers are cut off, so that no input takes more than linear time.
_LONGEST_HEADER = 4000


class Brackets:
    def __init__(self, masked: bytes, conditions: list[Condition]) -> None:
        self._masked, self._conditions = masked, conditions
        self._closing: dict[bytes, dict[int, int]] = {}
        self._outer: dict[int, int] = {}
        self._headers: dict[int, bytes] = {}
        # From each offset on, the innermost open brace; -1 at file scope.
        self._offsets, self._innermost = [0], [-1]

    def closing(self, offset: int) -> int:
        opening = self._masked[offset : offset + 1]
        if opening not in (b"(", b"[", b"{"):
            return -1
        if opening not in self._closing:
            self._closing[opening] = self._match_braces() if opening == b"{" else self._match(opening)
        return self._closing[opening].get(offset, -1)

    def braces_around(self, offset: int) -> list[int]:
        if b"{" not in self._closing:
            self._closing[b"{"] = self._match_braces()
        braces: list[int] = []
        brace = self._innermost[bisect_right(self._offsets, offset) - 1]
        while brace >= 0 and len(braces) < _DEEPEST:
            braces.append(brace)
            brace = self._outer[brace]
        return braces[::-1]

    def scopes(self, offset: int) -> list[bytes]:
        return [self.header(brace) for brace in self.braces_around(offset)]

    def header(self, brace: int) -> bytes:
        """The text between the previous statement and a brace, without directives."""
        if brace not in self._headers:
            self._headers[brace] = self._read_header(brace)
        return self._headers[brace]

    def _read_header(self, brace: int) -> bytes:
        text = self._masked[max(0, brace - _LONGEST_HEADER) : brace]
        text = text[max(map(text.rfind, (b";", b"{", b"}"))) + 1 :]
        return re.sub(rb"(?m)^[ \t]*#.*(?<![\\\r])\r?\n", b"", text) if b"#" in text else text

    def _match(self, opening: bytes) -> dict[int, int]:
        pairs, stack = {}, []
        for match in re.finditer(rb"[()]" if opening == b"(" else rb"[\[\]]", self._masked):
            if match[0] == opening:
                stack.append(match.start())
            elif stack:
                pairs[stack.pop()] = match.start()
        return pairs

    def _match_braces(self) -> dict[int, int]:
        """Each branch of an #if may open the same brace, so each starts from the state before the chain."""
        events = [(match.start(), match[0]) for match in re.finditer(rb"[{}]", self._masked)]
        events += [(condition.start, condition.keyword) for condition in self._conditions]
        pairs, before_chain, innermost = {}, [], -1
        for offset, event in sorted(events):
            if event == b"{":
                self._outer[offset], innermost = innermost, offset
            elif event == b"}":
                if innermost >= 0:
                    pairs[innermost], innermost = offset, self._outer[innermost]
            elif event.startswith(b"if"):
                before_chain.append(innermost)
            elif before_chain and event == b"endif":
                before_chain.pop()
            elif before_chain:
                innermost = before_chain[-1]
            self._offsets.append(offset + 1)
            self._innermost.append(innermost)
        return pairs
