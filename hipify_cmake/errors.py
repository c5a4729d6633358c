"""The one exception that reaches users as a message instead of a traceback."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """Bad input. The message names the file, the cause and the remedy."""


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A sentence that names the nearest right word, or all of them if none is near."""
    by_lower = {choice.lower(): choice for choice in choices}
    if nearest := difflib.get_close_matches(word.lower(), by_lower, n=1):
        return f"Did you mean '{by_lower[nearest[0]]}'?"
    return otherwise or f"Choose from: {', '.join(sorted(by_lower.values()))}."
