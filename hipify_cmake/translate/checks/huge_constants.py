"""Finds a floating-point constant that device code turns into an integer, which cannot hold it."""

import re

from ..codes.answers import HUGE_CONSTANT
from ..file import File, has_device_code
from ..registry import Finding, Outcomes, on_file
from ..syntax import Span, Token
from ..syntax.calls import name_before
from ..syntax.words import words

_NAMED = words(
    "INFINITY HUGE_VAL HUGE_VALF FLT_MAX DBL_MAX MAXFLOAT CUDART_INF CUDART_INF_F CUDART_MAX_NORMAL_F"
)
_LARGE_NUMBER = re.compile(r"\d+\.?\d*[eE]\+?[1-9]\d+[fF]?")
_NARROW = words("char short int signed unsigned uint int8_t uint8_t int16_t uint16_t int32_t uint32_t")
_WIDE = words("long size_t ptrdiff_t int64_t uint64_t")


@on_file(has_device_code)
def huge_constants(file: File) -> Outcomes:
    for constant in file.syntax.find(*_NAMED, *filter(_LARGE_NUMBER.fullmatch, file.syntax.vocabulary)):
        type_ = _converted_to(file, constant)
        if not type_ or not (_NARROW | _WIDE).issuperset(type_):
            continue
        bits = 32 if _WIDE.isdisjoint(type_) else 64
        is_too_large = constant.is_word or float(constant.text.rstrip("fF")) >= 2**bits
        if is_too_large and file.device_space_at(constant).reaches_device:
            yield Finding(HUGE_CONSTANT, constant, f"{constant.text} does not fit {' '.join(type_)}")


def _converted_to(file: File, constant: Token) -> list[str]:
    """The type in a cast of the constant, or that of the variable which gets it."""
    before, after = constant.previous.back_over({"-", "+"}), constant.next.text
    if before.text == ")":
        return _plain(before.partner.inside)
    if before.text == "(" and after == ")":
        name = name_before(before)
        return _plain(name.next.inside) if name.text == "static_cast" else [name.text]
    if before.text == "=" and after in (";", ","):
        variable = file.syntax.variables.meant_by(before.previous)
        return variable.type if variable and not variable.levels else []
    return []


def _plain(type_: Span) -> list[str]:
    return [text for text in type_.texts if text not in ("const", "std", "::")]
