"""Launches of kernels."""

from dataclasses import dataclass

from .tokens import Span, Token
from .words import CLOSING

# The text of the token that opens one, also where it is written with gaps.
LAUNCH = "<<<"


@dataclass(frozen=True)
class Launch:
    """`closing` has the three `>`."""

    configuration: Span
    closing: Span


def is_launch(token: Token) -> bool:
    """`operator<< <T>` is none."""
    return token.text == LAUNCH and token.previous.text != "operator"


def launch_at(opening: Token) -> Launch | None:
    token = opening.next
    while token and token.text not in (";", LAUNCH) and token.text not in CLOSING:
        # Any further `>` before the last three close template arguments.
        if token.begins(">", ">", ">") and not token.begins(">", ">", ">", ">"):
            return Launch(opening.next.until(token), token.through(token.next.next))
        token = token.skip()
    return None
