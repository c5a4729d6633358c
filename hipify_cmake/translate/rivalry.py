"""Tells whether a block for nvcc and a block for HIP do one job, so that only one of them may be compiled."""

from collections.abc import Iterator

from .syntax import Span, Syntax, Token
from .syntax.words import ATTRIBUTES, BEFORE_EXPRESSION, CONTROL, words

_AFTER_A_NAME = words("( = ; { [ :")
_END_OF_A_TYPE = words("* & && > }")
_NO_DECLARATION = (BEFORE_EXPRESSION - CONTROL - {"decltype"}) | {"namespace"}
_SCOPES = words("namespace extern")


def do_one_job(first: bytes, second: bytes) -> bool:
    return not _subjects(first).isdisjoint(_subjects(second))


def _subjects(block: bytes) -> set[str]:
    """The names that a block declares, and every word of its other statements."""
    syntax = Syntax(block)
    subjects = {each.macro.name.text if each.macro else each.keyword for each in syntax.directives}
    for statement in _statements(syntax.code):
        name = _declared(statement)
        subjects |= {name.text} if name else {token.text for token in statement if token.is_word} - _SCOPES
    return subjects


def _statements(code: Span) -> Iterator[Span]:
    """Those inside a namespace come one by one. A block may begin and end anywhere."""
    first = token = code.first
    while token:
        opens_scope = token.text == "{" and first.text in _SCOPES and not first.until(token).holds("(")
        last = (token.partner or code.last) if token.text in ("(", "{") and not opens_scope else token
        if last.text in (";", "{", "}") or last == code.last:
            yield first.through(last)
            first = last.next
        token = last.next


def _declared(statement: Span) -> Token | None:
    if statement.first.text in _NO_DECLARATION:
        return None
    for token in statement.without_first():
        name = token.previous
        if token.text in _AFTER_A_NAME and name.text not in ATTRIBUTES:
            has_a_type = name != statement.first and (
                name.previous.is_word or name.previous.text in _END_OF_A_TYPE
            )
            return name if has_a_type else None
    return None
