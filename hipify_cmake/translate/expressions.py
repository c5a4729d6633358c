"""Evaluates the condition of an #if where only some macros are known."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

# None stands for an unknown value.
Value = int | None
# Whether a macro is defined, and its value. A macro that is not in the mapping is unknown.
Macros = Mapping[bytes, tuple[bool | None, Value]]

UNDEFINED = (False, 0)
_TOKEN = rb"(?s)//[^\n]*|/\*.*?(?:\*/|\Z)|\\\r?\n|(\w[\w']*|&&|\|\||<<|>>|[<>=!]=|\S)"
_MOST_TOKENS = 400  # Far above real conditions, and low enough for Python's stack.


def _divide(a: int, b: int) -> Value:
    return None if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_BINARY: dict[bytes, tuple[int, Callable[[int, int], Value]]] = {
    b"*": (10, lambda a, b: a * b),
    b"/": (10, _divide),
    b"%": (10, lambda a, b: a % b if a >= 0 and b > 0 else None),
    b"+": (9, lambda a, b: a + b),
    b"-": (9, lambda a, b: a - b),
    b"<<": (8, lambda a, b: a << b if 0 <= b < 64 else None),
    b">>": (8, lambda a, b: a >> b if 0 <= b < 64 else None),
    b"<": (7, lambda a, b: a < b),
    b">": (7, lambda a, b: a > b),
    b"<=": (7, lambda a, b: a <= b),
    b">=": (7, lambda a, b: a >= b),
    b"==": (6, lambda a, b: a == b),
    b"!=": (6, lambda a, b: a != b),
    b"&": (5, lambda a, b: a & b),
    b"^": (4, lambda a, b: a ^ b),
    b"|": (3, lambda a, b: a | b),
    b"&&": (2, lambda a, b: bool(a and b)),
    b"||": (1, lambda a, b: bool(a or b)),
}


def tokenize(text: bytes) -> list[bytes]:
    return [token for token in re.findall(_TOKEN, text) if token]


def number(token: bytes) -> Value:
    digits = token.replace(b"'", b"").rstrip(b"uUlL")
    try:
        return int(digits, 8 if digits.isdigit() and digits.startswith(b"0") else 0)
    except ValueError:
        return None


def evaluate(tokens: list[bytes], macros: Macros) -> bool | None:
    if len(tokens) > _MOST_TOKENS:
        return None
    rest = tokens[::-1]
    try:
        value = _expression(rest, macros, 0)
    except IndexError:
        return None
    return None if rest or value is None else bool(value)


def _expression(rest: list[bytes], macros: Macros, weakest: int) -> Value:
    """Consume tokens from the end of `rest`, as long as their operators bind tighter than `weakest`."""
    left = _operand(rest, macros)
    while rest and rest[-1] in _BINARY and _BINARY[rest[-1]][0] > weakest:
        operator = rest.pop()
        strength, apply = _BINARY[operator]
        right = _expression(rest, macros, strength)
        if left is not None and right is not None:
            left = apply(left, right)
        elif operator == b"&&" and 0 in (left, right):
            left = 0
        else:
            left = 1 if operator == b"||" and (left or right) else None
    if weakest or rest[-1:] != [b"?"]:
        return left
    rest.pop()
    if_true, colon, if_false = _expression(rest, macros, 0), rest.pop(), _expression(rest, macros, 0)
    return None if left is None or colon != b":" else if_true if left else if_false


def _operand(rest: list[bytes], macros: Macros) -> Value:
    token = rest.pop()
    if token == b"(":
        value = _expression(rest, macros, 0)
        return value if rest.pop() == b")" else None
    if token in (b"!", b"-", b"+", b"~"):
        value = _operand(rest, macros)
        return None if value is None else {b"!": not value, b"-": -value, b"+": value, b"~": ~value}[token]
    if token == b"defined":
        name = rest.pop()
        if name == b"(":
            name, _ = rest.pop(), rest.pop()
        return macros[name][0] if name in macros else None
    if token[:1].isdigit():
        return number(token)
    if rest and rest[-1] == b"(":  # A call of a macro: skip its arguments.
        depth = 0
        while depth := depth + {b"(": 1, b")": -1}.get(rest.pop(), 0):
            pass
        return None
    return macros[token][1] if token in macros else None
