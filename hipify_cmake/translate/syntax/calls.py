"""Calls and their arguments, and the extent of names and operands."""

from dataclasses import dataclass

from .tokens import Span, Token
from .words import BEFORE_EXPRESSION, CONTROL, MEMBER_ACCESS


@dataclass(frozen=True)
class Call:
    """A name with parentheses after it. That may also be a macro's use, a cast or a declaration."""

    name: Token
    opening: Token

    @property
    def closing(self) -> Token:
        return self.opening.partner

    @property
    def arguments(self) -> list[Span]:
        return self.opening.inside.split()


def call_of(name: Token) -> Call | None:
    """The call that begins with a name, which may have template arguments."""
    opening = name.next.closing_angle.next if name.next.text == "<" else name.next
    return Call(name, opening) if opening.text == "(" and opening.partner else None


def call_around(token: Token) -> Call | None:
    """The call in whose parentheses a token stands, outside any further bracket."""
    opening = token.enclosing
    name = name_before(opening)
    return Call(name, opening) if opening.text == "(" and name.is_word and opening.partner else None


def name_before(token: Token) -> Token:
    """The token before this one, or before the template arguments that end there."""
    return token.previous.opening_angle.previous if token.previous.text == ">" else token.previous


def qualifier_of(name: Token) -> Token:
    """`A` for the `b` of `A::b` or `A<T>::b`."""
    colons = name.previous.previous if name.previous.text == "template" else name.previous
    qualifier = name_before(colons) if colons.text == "::" else Token(name.stream, 0)
    is_named = qualifier.is_word and qualifier.text not in BEFORE_EXPRESSION
    return qualifier if is_named else Token(name.stream, 0)


def start_of_name(name: Token) -> Token:
    """The first token of a qualified name, given its last word."""
    while qualifier := qualifier_of(name):
        name = qualifier
    return name.previous if name.previous.text == "::" else name


def ends_an_operand(token: Token) -> bool:
    """Whether an operator after this token is binary, and a bracket a call or a subscript."""
    if token.text == ")":
        return token.partner.previous.text not in CONTROL
    is_name = token.is_word and token.text not in BEFORE_EXPRESSION
    return is_name or token.is_number or token.is_string or token.text == "]"


def end_of_operand(name: Token) -> Token:
    """The last token of `name[i].member->call()`."""
    while True:
        if name.next.text in ("[", "(") and name.next.partner:
            name = name.next.partner
        elif name.next.text in MEMBER_ACCESS and name.next.next.is_word:
            name = name.next.next
        else:
            return name
