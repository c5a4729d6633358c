"""Brings the header through which a program finds the driver's functions by their names."""

import re
from functools import cache
from pathlib import Path

from ..codes.features import RUNTIME_LOOKUP
from ..facts import HEADER, Fact
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token, call_of

_LIST = Path(__file__).resolve().parents[2] / "include/hipify/entry_points/functions.inc"
_HELP = "Call the function directly, or make sure that the program can do without it."


@on_name(
    "cudaGetDriverEntryPoint", "cudaGetDriverEntryPointByVersion", "cuGetProcAddress", "cuGetProcAddress_v2"
)
def entry_points(file: File, name: Token) -> Outcomes:
    if not file.equivalent(name.text):
        return
    yield Fact(HEADER, f"hipify/entry_points/warp_{file.settings.warp_size}.h")
    call = call_of(name)
    if call and call.arguments and call.arguments[0].last.is_string:
        string = call.arguments[0].last
        symbol = string.text.strip('"')
        if file.row(symbol) and symbol not in _offered():
            yield Finding(RUNTIME_LOOKUP, string, f"{name.text} will not find {symbol}", _HELP)


@cache
def _offered() -> set[str]:
    return set(re.findall(r"HIPIFY_ENTRY_POINT\((\w+)", _LIST.read_text()))
