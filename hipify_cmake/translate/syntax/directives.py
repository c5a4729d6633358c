"""Directives, and the macros that they define."""

from dataclasses import dataclass

from . import brackets
from .lexer import lex
from .tokens import Span, Stream, Token

_ROLES = {
    **dict.fromkeys(("if", "ifdef", "ifndef"), brackets.OPENS),
    **dict.fromkeys(("elif", "elifdef", "elifndef", "else"), brackets.CONTINUES),
    "endif": brackets.CLOSES,
}
# What follows these keywords is no C++.
_FREE_TEXT = ("include", "include_next", "error", "warning")


@dataclass(frozen=True)
class Macro:
    name: Token
    # None for a macro that takes no arguments.
    parameters: list[str] | None
    body: Span


@dataclass(frozen=True)
class Directive:
    """`tokens` begin with the "#", and leave out a macro's body. `code_after` is the next token of code."""

    keyword: str
    tokens: Span
    code_after: Token
    macro: Macro | None = None


def add_directive(stream: Stream, start: int, end: int, code_after: Token) -> Directive:
    texts, starts, ends = lex(stream.text, start, end, is_directive=True)
    keyword = texts[1] if len(texts) > 1 else ""
    if keyword in _ROLES:
        role = brackets.OPENS_DEAD if texts[1:] == ["if", "0"] else _ROLES[keyword]
        stream.branchings.append((code_after.index, role))
    if keyword != "define" or len(texts) < 3:
        size = 2 if keyword in _FREE_TEXT else len(texts)
        return Directive(keyword, stream.add_run(texts[:size], starts[:size], ends[:size]), code_after)
    has_parameters = texts[3:4] == ["("] and starts[3] == ends[2] and ")" in texts
    size = max(texts.index(")") + 1, 3) if has_parameters else 3
    head = stream.add_run(texts[:size], starts[:size], ends[:size])
    body = stream.add_run(texts[size:], starts[size:], ends[size:])
    parameters = [text for text in texts[4 : size - 1] if text != ","] if has_parameters else None
    return Directive(keyword, head, code_after, Macro(head.first.next.next, parameters, body))
