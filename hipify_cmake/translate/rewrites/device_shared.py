"""Drops the `__device__` that CUDA allows beside `__shared__`, and clang refuses inside a function."""

from collections.abc import Iterator

from ..edits import replace
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token
from ..syntax.words import ATTRIBUTES


@on_name("__shared__", when=lambda file: "__device__" in file.names)
def device_shared(file: File, keyword: Token) -> Outcomes:
    for token in _specifiers_around(file, keyword):
        if token.text == "__device__":
            yield replace(token, " " * len(token.text))


def _specifiers_around(file: File, keyword: Token) -> Iterator[Token]:
    token = file.syntax.statements.start(keyword)
    if not file.is_first((device_shared, token), keyword):
        return
    while token.is_word or token.text == "::" or token.previous.text in ATTRIBUTES or token.closing_angle:
        yield token
        token = (token.closing_angle or token).skip()
