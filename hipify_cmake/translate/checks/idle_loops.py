"""Finds a loop that does nothing but read plain memory again, which only another thread's write can end."""

from ..file import File
from ..syntax import Span, Token
from ..syntax.calls import ends_an_operand
from ..syntax.statements import Loop
from ..syntax.words import words

PAUSES = words("__nanosleep __threadfence __threadfence_block __threadfence_system __syncwarp clock clock64")
_LONGEST_BODY = 20


def may_be_idle(loop: Loop) -> bool:
    """Whether its body only pauses or counts, and its condition calls nothing."""
    if len(loop.body) > _LONGEST_BODY or loop.body.holds("=", "[", "break", "return", "goto"):
        return False
    calls = (token.previous for part in (loop.condition, loop.body) for token in part.find("("))
    return all(name.text in PAUSES or not name.is_word for name in calls) and all(
        token.text in PAUSES or not token.is_word or {token.previous.text, token.next.text} & {"++", "--"}
        for token in loop.body.outermost()
    )


def read_of_memory(file: File, test: Span) -> Token | None:
    """A name in a test whose value another thread can change."""
    for name in test:
        variable = file.syntax.variables.meant_by(name)
        is_dereferenced = name.previous.text == "*" and not ends_an_operand(name.previous.previous)
        if variable and (
            is_dereferenced or name.next.text in ("[", "->") or variable.specifiers.holds("__shared__")
        ):
            return name
    return None
