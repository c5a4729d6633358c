"""A file's tokens, and views of one token and of a run of them.

The code forms one run, which steps over directives. Each directive, and each macro's body, is a run of its
own. An empty token, which is false, stands between runs, and stepping from it leads nowhere else.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from ..expressions import number
from .brackets import MARKS, Brackets
from .words import OPENING

_WORD_STARTS = frozenset("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$") | {
    chr(code) for code in range(128, 256)
}


def is_word(text: str) -> bool:
    """Whether a token's text is an identifier or a keyword."""
    return text[:1] in _WORD_STARTS and text[-1] != '"'


def integer_value(text: str) -> int | None:
    """The value of a token that is an integer literal."""
    return number(text.encode("latin-1")) if text[:1].isdigit() else None


class Stream:
    """Parallel lists, since an object for each token would take longer than the rest of a translation."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.texts, self.starts, self.ends = [""], [0], [0]
        # For each directive of an #if chain, the index of the code after it and its role there.
        self.branchings: list[tuple[int, str]] = []

    def add_run(self, texts: list[str], starts: list[int], ends: list[int]) -> Span:
        first, end = len(self.texts), ends[-1] if ends else 0
        self.texts += texts
        self.starts += starts
        self.ends += ends
        self.texts.append("")
        self.starts.append(end)
        self.ends.append(end)
        return Span(self, first, first + len(texts))

    @cached_property
    def index(self) -> dict[str, list[int]]:
        """Where each text stands."""
        positions = defaultdict(list)
        for index, text in enumerate(self.texts):
            positions[text].append(index)
        return dict(positions)

    @cached_property
    def brackets(self) -> Brackets:
        return Brackets(self.texts, sorted(chain(*map(self.positions, MARKS))), self.branchings)

    def positions(self, text: str) -> list[int]:
        return self.index.get(text, [])


@dataclass(frozen=True)
class Piece:
    """Text that is no token: a comment, or the name of a header."""

    start: int
    end: int
    text: str


class Token:
    __slots__ = ("index", "stream", "text")

    def __init__(self, stream: Stream, index: int) -> None:
        self.stream, self.index, self.text = stream, index, stream.texts[index]

    def __bool__(self) -> bool:
        return self.text != ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Token) and self.index == other.index

    def __hash__(self) -> int:
        return self.index

    def __repr__(self) -> str:
        return f"Token({self.text!r} at {self.start})"

    @property
    def start(self) -> int:
        return self.stream.starts[self.index]

    @property
    def end(self) -> int:
        return self.stream.ends[self.index]

    @property
    def next(self) -> Token:
        return Token(self.stream, self.index + 1) if self.text else self

    @property
    def previous(self) -> Token:
        return Token(self.stream, self.index - 1) if self.text else self

    @property
    def is_word(self) -> bool:
        return is_word(self.text)

    @property
    def is_number(self) -> bool:
        return self.text.lstrip(".")[:1].isdigit()

    @property
    def is_string(self) -> bool:
        return len(self.text) > 1 and self.text[-1] == '"'

    @property
    def touches_next(self) -> bool:
        """Whether nothing parts it from the next token, as in the two halves of the shift `>>`."""
        return self.end == self.next.start

    @property
    def is_right_shift(self) -> bool:
        """Whether it is the first half of `>>` or `>>=`."""
        return self.text == ">" and self.next.text in (">", ">=") and self.touches_next

    @property
    def partner(self) -> Token:
        """The other bracket of a pair of `()`, `[]` or `{}`."""
        return Token(self.stream, self.stream.brackets.partners.get(self.index, 0))

    @property
    def closing_angle(self) -> Token:
        """For a `<` that may open template arguments, their `>`."""
        return Token(self.stream, self.stream.brackets.closing_angle(self.index))

    @property
    def opening_angle(self) -> Token:
        return Token(self.stream, self.stream.brackets.opening_angle(self.index))

    @property
    def enclosing(self) -> Token:
        """The innermost bracket that is open here. A bracket lies outside its own pair."""
        return Token(self.stream, self.stream.brackets.enclosing(self.index))

    @property
    def inside(self) -> Span:
        """What an opening bracket holds."""
        return self.until(self.closing_angle if self.text == "<" else self.partner).without_first()

    def skip(self) -> Token:
        """The next token, or for an opening bracket the one after its pair."""
        last = self.stream.brackets.partners.get(self.index, 0) if self.text in OPENING else self.index
        return Token(self.stream, last + 1 if self.stream.texts[last] else last)

    def skip_over(self, texts: Collection[str]) -> Token:
        """The first token from this one on that is none of these."""
        token = self
        while token.text in texts:
            token = token.next
        return token

    def back_over(self, texts: Collection[str]) -> Token:
        token = self
        while token.text in texts:
            token = token.previous
        return token

    def begins(self, *texts: str) -> bool:
        """Whether these texts stand in a row from this token on."""
        return tuple(self.stream.texts[self.index : self.index + len(texts)]) == texts

    def follows(self, *texts: str) -> bool:
        return tuple(self.stream.texts[max(0, self.index - len(texts)) : self.index]) == texts

    def until(self, stop: Token) -> Span:
        return Span(self.stream, self.index, max(self.index, stop.index))

    def through(self, last: Token) -> Span:
        return Span(self.stream, self.index, max(self.index, last.index + 1))


@dataclass(slots=True, unsafe_hash=True)  # It never changes, but a frozen one is slow to make.
class Span:
    """The tokens with the indices from `begin` up to `stop`."""

    stream: Stream
    begin: int
    stop: int

    def __len__(self) -> int:
        return self.stop - self.begin

    def __iter__(self) -> Iterator[Token]:
        return (Token(self.stream, index) for index in range(self.begin, self.stop))

    def __contains__(self, token: Token) -> bool:
        return self.begin <= token.index < self.stop

    @property
    def first(self) -> Token:
        return Token(self.stream, self.begin if self.begin < self.stop else 0)

    @property
    def last(self) -> Token:
        return Token(self.stream, self.stop - 1 if self.begin < self.stop else 0)

    @property
    def start(self) -> int:
        return self.first.start

    @property
    def end(self) -> int:
        return self.last.end

    @property
    def texts(self) -> list[str]:
        return self.stream.texts[self.begin : self.stop]

    @property
    def spelling(self) -> str:
        """The tokens on one line, with a space only where two of them would otherwise run together."""
        pieces = [""]
        for text in self.texts:
            are_words = is_word(pieces[-1]) and (is_word(text) or text[0].isdigit())
            are_signs = pieces[-1][-1:] == text[0] and text[0] in "+-&|<:"
            pieces += [" ", text] if are_words or are_signs else [text]
        return "".join(pieces)

    def without_first(self) -> Span:
        return Span(self.stream, min(self.begin + 1, self.stop), self.stop)

    def without_parentheses(self) -> Span:
        span = self
        while span.first.text == "(" and span.first.partner == span.last:
            span = span.first.inside
        return span

    def find(self, text: str) -> list[Token]:
        """The tokens with this text, at any depth. The time does not grow with the span."""
        positions = self.stream.positions(text)
        found = positions[bisect_left(positions, self.begin) : bisect_left(positions, self.stop)]
        return [Token(self.stream, index) for index in found]

    def holds(self, *texts: str) -> bool:
        for positions in map(self.stream.positions, texts):
            if bisect_left(positions, self.begin) < bisect_left(positions, self.stop):
                return True
        return False

    def outermost(self) -> Iterator[Token]:
        """The tokens outside brackets. A pair of brackets is represented by the opening one."""
        token = self.first
        while token.text and token.index < self.stop:
            yield token
            token = token.skip()

    def split(self, separator: str = ",") -> list[Span]:
        """The items of a list, whose separators are outside brackets and template arguments."""
        texts, brackets = self.stream.texts, self.stream.brackets
        items, begin, index = [], self.begin, self.begin
        while index < self.stop:
            text = texts[index]
            if text == separator:
                items.append(Span(self.stream, begin, index))
                begin = index + 1
            elif text in OPENING:
                index = brackets.partners.get(index, index)
            elif text == "<" and is_word(texts[index - 1]) and brackets.closing_angle(index) < self.stop:
                index = brackets.closing_angle(index) or index
            index += 1
        return [*items, Span(self.stream, begin, self.stop)] if begin < self.stop else items
