"""A CUdeviceptr is an integer in CUDA and a void pointer in HIP. Sums count bytes; the rest is reported."""

from collections.abc import Iterator

from ..codes.compat import ADDRESS_ARITHMETIC
from ..edits import wrap
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Span, Token, call_of
from ..syntax.calls import start_of_name
from ..syntax.words import CONTROL, words

# g++ takes these for a void pointer, with the same result.
_STEPS = words("+ - += -= ++ --")
_OTHERS = words("% / | & %= /= |= &=")
_BEFORE_A_STEP = words("+ - ++ --")
_TYPE = "CUdeviceptr"


@on_file(lambda file: _TYPE in file.names and not file.is_own(_TYPE))
def address_arithmetic(file: File) -> Outcomes:
    for address in (*_variables(file), *_calls(file)):
        before, after = address.first.previous, address.last.next
        is_cast = before.text == ")" and before.partner.previous.text not in CONTROL
        if is_cast or before.text == "&":
            continue
        if after.text in _OTHERS or after.is_right_shift:
            message = f"{address.spelling} is a void pointer in HIP, which takes only sums and differences"
            yield Finding(ADDRESS_ARITHMETIC, address.first, message)
        elif file.is_cuda_file and (after.text in _STEPS or before.text in _BEFORE_A_STEP):
            yield wrap("::hipify::in_bytes(", address, ")")


def _variables(file: File) -> Iterator[Span]:
    variables = file.syntax.variables
    for variable in (each for name in file.syntax.find(_TYPE) for each in variables.of_type(name)):
        if not (variable.is_pointer or variable.dimensions or variable.is_alias):
            yield from (use.through(use) for use in variables.uses(variable) if not call_of(use))


def _calls(file: File) -> Iterator[Span]:
    """Of the functions that this file declares to return one, unless an object or a class is named first."""
    declared = {name.next for name in file.syntax.find(_TYPE) if call_of(name.next) and name.next.is_word}
    for name in file.syntax.find(*{each.text for each in declared}):
        call, first = call_of(name), _with_this(start_of_name(name))
        if call and name not in declared and first.previous.text not in (".", "->"):
            yield first.through(call.closing)


def _with_this(name: Token) -> Token:
    return name.previous.previous if name.follows("this", "->") else name
