"""Reports HIP code that ports warps by hand, which disagrees with WARP_SIZE 32 around it."""

import re
from collections.abc import Iterator

from ..codes.compat import PORTED_WARP
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Span, Token
from ..syntax.tokens import integer_value
from ..syntax.words import words

# A plural, as in kMaxWarps, counts warps and not lanes.
_WIDTH_NAME = re.compile(r"(?i:warp|wavefront|wave(?!front))(?!s(?![a-z])|S(?![A-Za-z]))|(?i:lanes)")
_LIKELY = re.compile(rb"\b(?:64|0[xX]40)|warpSize|WAVEFRONT_SIZE|_sync\b")
_HARDWARE_WIDTHS = words("warpSize __AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__")
_AFTER_A_VALUE = words("; , } ) >")
_FUNCTIONS = [f"__{name}_sync" for name in words("shfl shfl_up shfl_down shfl_xor ballot any all")]


@on_file(lambda file: file.has_hip_branches and file.settings.warp_size == "32", in_hip_branches=True)
def ported_warps(file: File) -> Outcomes:
    yield from in_hip_code(file)


def may_be_in(data: bytes) -> bool:
    return bool(_LIKELY.search(data))


def sets_width(name: str, value: str) -> bool:
    """Whether giving a name this value makes a warp as wide as the wavefront."""
    return _is_width(value) and bool(_WIDTH_NAME.search(name))


def _is_width(text: str) -> bool:
    return text in _HARDWARE_WIDTHS or integer_value(text) == 64


def in_hip_code(file: File) -> Iterator[Finding]:
    syntax = file.syntax
    for width in syntax.find_where(_is_width):
        name = _named_by(file, width) if file.is_in_hip_branch(width) else None
        if name and sets_width(name.text, width.text):
            message = f"{name.text} is the wavefront's width here, but translated code has warps of 32 lanes"
            yield Finding(PORTED_WARP, name, message)
    for name in filter(file.is_in_hip_branch, syntax.find(*_FUNCTIONS)):
        if name.previous.text == "define" or syntax.function_named_at(name):
            message = f"translated code does not call this {name.text}, but one for warps of 32 lanes"
            yield Finding(PORTED_WARP, name, message)


def _named_by(file: File, value: Token) -> Token | None:
    """The macro, constant or variable that gets this very value."""
    whole = _with_parentheses(value)
    macro = file.syntax.macro_around(value)
    if macro and macro.body == whole:
        return macro.name
    before, after = whole.first.previous, whole.last.next
    return before.previous if before.text in ("=", "{") and after.text in _AFTER_A_VALUE else None


def _with_parentheses(value: Token) -> Span:
    first = last = value
    while (first.previous.text, last.next.text) == ("(", ")"):
        first, last = first.previous, last.next
    return first.through(last)
