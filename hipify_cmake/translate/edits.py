"""What a rule may do to tokens, and how the edits of all rules are put together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .syntax import Piece, Span, Token

Place = Token | Span | Piece


@dataclass(frozen=True)
class Edit:
    """Puts `before` and `after` around a span. Other edits may lie inside it, unless `text` replaces it."""

    start: int
    end: int
    before: str = ""
    text: str | None = None
    after: str = ""
    # The span becomes a comment, so what other edits would do inside it does not matter.
    is_comment: bool = False


def replace(token: Token | Piece, text: str) -> Edit:
    """One token at a time, so that the comments and line breaks between tokens stay."""
    return Edit(token.start, token.end, text=text)


def keep(token: Token) -> Edit:
    """Shields a name from the tables."""
    return replace(token, token.text)


def remove(tokens: Iterable[Token]) -> Iterator[Edit]:
    return (replace(token, "") for token in tokens)


def wrap(before: str, place: Place, after: str) -> Edit:
    return Edit(place.start, place.end, before=before, after=after)


def prefix(before: str, place: Place) -> Edit:
    return wrap(before, place, "")


def suffix(place: Place, after: str) -> Edit:
    return wrap("", place, after)


def comment_out(span: Span) -> Edit:
    inside = span.stream.text[span.start : span.end].replace("/*", "/ ").replace("*/", " /")
    return Edit(span.start, span.end, text=f"/* {inside} */", is_comment=True)


@dataclass(frozen=True)
class Composition:
    # The spans and their new texts, in order. None overlaps another.
    changes: list[tuple[int, int, str]]
    # Edits that cannot both be made. The second of each pair is left out.
    conflicts: list[tuple[Edit, Edit]]


def compose(edits: Iterable[Edit]) -> Composition:
    """Of two edits on the same span, the earlier one lies outside."""
    changes: list[tuple[int, int, str]] = []
    conflicts: list[tuple[Edit, Edit]] = []
    around: list[Edit] = []

    def close_until(offset: float) -> None:
        while around and around[-1].end <= offset:
            closed = around.pop()
            if closed.after:
                changes.append((closed.end, closed.end, closed.after))

    for edit in sorted(dict.fromkeys(edits), key=_outermost_first):
        close_until(edit.start)
        if around and (edit.end > around[-1].end or around[-1].text is not None):
            if not around[-1].is_comment:
                conflicts.append((around[-1], edit))
            continue
        if edit.before:
            changes.append((edit.start, edit.start, edit.before))
        if edit.text is not None:
            changes.append((edit.start, edit.end, edit.text))
        around.append(edit)
    close_until(float("inf"))
    return Composition(changes, conflicts)


def _outermost_first(edit: Edit) -> tuple[int, int, bool]:
    return edit.start, -edit.end, edit.text is not None
