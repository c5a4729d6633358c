"""Writes values as CMake code in which they stay text."""

from __future__ import annotations

from ..errors import UserError


def quote(text: str) -> str:
    equals = "="
    while f"]{equals}]" in f"{text}]":
        equals += "="
    return f"[{equals}[{text}]{equals}]"


def assignment(name: str, *values: str) -> str:
    return " ".join((f"set({name}", *map(quote, values or [""]))) + ")\n"


def check_path(path: str) -> str:
    """Refuse a path that CMake's lists or generator expressions would take apart."""
    unfit = [character for character in ';<>"\\\n\r' if character in path]
    if path.count("[") != path.count("]"):
        unfit.append("[" if "[" in path else "]")
    if unfit:
        raise UserError(f"{path!r}: CMake cannot build a path that holds {unfit[0]!r}. Rename or exclude it.")
    return path
