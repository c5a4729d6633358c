"""Finds a symbol that a program looks up by NVIDIA's name."""

from ..codes.features import RUNTIME_LOOKUP
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token, call_of


@on_name("dlsym", "dlvsym", "GetProcAddress")
def symbol_lookup(file: File, name: Token) -> Outcomes:
    call = call_of(name)
    for argument in call.arguments if call else ():
        symbol = argument.last.text.strip('"')
        if argument.last.is_string and file.row(symbol):
            yield Finding(RUNTIME_LOOKUP, argument.last, f"{symbol} is NVIDIA's name for this symbol")
