"""Where statements begin and end, and the parts of loops."""

from dataclasses import dataclass

from .tokens import Span, Stream, Token
from .words import CONTROL, OPENING

_BEFORE_A_STATEMENT = OPENING | {"", ";", "else", "do"}
_AFTER_AN_INITIALISER = (",", ")", ".", ";")


@dataclass(frozen=True)
class Loop:
    """`step` is the last part of a `for`. `body` is without its braces."""

    keyword: Token
    condition: Span
    step: Span
    body: Span


class Statements:
    """Remembers its answers, so that long statements and deep ones are each read once."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._starts: dict[int, int] = {}
        self._ends: dict[Token, Token] = {}

    def start(self, token: Token) -> Token:
        """The first token of the statement around a token, or of the brackets around it if that is later."""
        texts, partners = self._stream.texts, self._stream.brackets.partners
        index, passed = token.index, []
        while index and index not in self._starts:
            passed.append(index)
            before, opening = texts[index - 1], partners.get(index - 1, 0)
            if (
                before in _BEFORE_A_STATEMENT
                or (before == "}" and texts[index] not in _AFTER_AN_INITIALISER)
                or (before == ")" and texts[opening - 1] in CONTROL)
            ):
                self._starts[index] = index
            else:
                index = opening or index - 1
        start = self._starts.get(index, 0)
        self._starts.update(dict.fromkeys(passed, start))
        return Token(self._stream, start)

    def end(self, first: Token) -> Token:
        """The last token of the statement that begins at `first`."""
        # The keywords whose statements are open, each with whether an `else` may still follow.
        heads: list[tuple[Token, bool]] = []
        token = first
        while True:
            while token not in self._ends and (inner := _governed_by(token)) is not None:
                heads.append((token, token.text == "if"))
                token = inner
            last = self._ends[token] if token in self._ends else _end_of_simple(token)
            while heads and not (heads[-1][1] and last.next.text == "else"):
                head, _ = heads.pop()
                last = self._ends[head] = _end_of_simple(last.next) if head.text == "do" else last
            if not heads:
                return last
            heads[-1], token = (heads[-1][0], False), last.next.next

    def loop(self, keyword: Token) -> Loop | None:
        """The loop that a `for`, `while` or `do` begins. The `while` that ends a `do` begins none."""
        nothing = keyword.until(keyword)
        if keyword.text == "do":
            last = self.end(keyword.next)
            if not last.next.begins("while", "("):
                return None
            return Loop(keyword, last.next.next.inside, nothing, _unbraced(keyword.next.through(last)))
        opening = keyword.next
        if opening.text != "(" or not opening.partner or self._ends_a_do(keyword):
            return None
        body = _unbraced(opening.skip().through(self.end(opening.skip())))
        if keyword.text == "while":
            return Loop(keyword, opening.inside, nothing, body)
        marks = [token for token in opening.inside.outermost() if token.text == ";"]
        if len(marks) != 2:
            return None
        return Loop(keyword, marks[0].next.until(marks[1]), marks[1].next.until(opening.partner), body)

    def _ends_a_do(self, keyword: Token) -> bool:
        before = keyword.previous
        first = before.partner if before.text == "}" else self.start(before)
        return keyword.text == "while" and before.text in ("}", ";") and first.previous.text == "do"


def _governed_by(token: Token) -> Token | None:
    """The start of the statement that `if (...)`, `for (...)`, `else` or the like governs."""
    if token.text in ("do", "else"):
        return token.next
    opening = token.next.skip_over(("constexpr",))
    return opening.skip() if token.text in CONTROL and opening.text == "(" else None


def _end_of_simple(token: Token) -> Token:
    if token.text == "{":
        return token.partner
    while token and token.text != ";":
        if token.text == "}" or not token.skip():
            return token.previous if token.text == "}" else token.partner or token
        token = token.skip()
    return token


def _unbraced(body: Span) -> Span:
    return body.first.inside if body.first.text == "{" else body
