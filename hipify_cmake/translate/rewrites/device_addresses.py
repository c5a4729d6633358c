"""A CUdeviceptr is an integer in CUDA and a void pointer in HIP. Sums count bytes; the rest is reported."""

from collections.abc import Iterator

from ..codes.compat import ADDRESS_ARITHMETIC
from ..edits import replace, wrap
from ..facts import Fact
from ..file import File
from ..registry import Finding, Outcomes, on_file, on_name
from ..syntax import Span, Token, call_of
from ..syntax.calls import start_of_name
from ..syntax.tokens import integer_value
from ..syntax.words import CONTROL, words

# g++ takes these for a void pointer, with the same result.
_STEPS = words("+ - += -= ++ --")
_OTHERS = words("% / | & %= /= |= &=")
_BEFORE_A_STEP = words("+ - ++ --")
_TYPE = "CUdeviceptr"
_RETURNS_ONE = "function that returns an address"
_TAKES_ONE = "constructor that takes an address"


def _names_the_type(file: File) -> bool:
    return _TYPE in file.names and not file.is_own(_TYPE)


@on_file(_names_the_type)
def state_addresses(file: File) -> Outcomes:
    yield from (Fact(_RETURNS_ONE, name.text) for name in _returning_one(file))
    yield from (Fact(_TAKES_ONE, owner, place) for owner, place in file.remembered(_constructor_parameters))


@on_name("make_unique", "make_shared", when=lambda file: _names_the_type(file) or file.told(_TAKES_ONE))
def forwarded_zero(file: File, name: Token) -> Outcomes:
    """A 0 is a null pointer only until a template has passed it on."""
    if not (call := call_of(name)) or not call.arguments:
        return
    owner = call.arguments[0].first.previous.previous.previous.text  # As in `Owner>(`.
    places = {place for each, place in file.remembered(_constructor_parameters) if each == owner}
    places.update(file.told(_TAKES_ONE).get(owner, ()))
    for at, argument in enumerate(call.arguments):
        if f"{at} of {len(call.arguments)}" in places and integer_value(argument.spelling) == 0:
            yield replace(argument.first, "nullptr")


def _constructor_parameters(file: File) -> list[tuple[str, str]]:
    """The class and the place of each that is an address."""
    found = []
    for function in file.syntax.functions if _names_the_type(file) else ():
        parameters = function.parameter_list if function.name.text == function.owner else []
        for at, parameter in enumerate(parameters):
            if parameter.holds(_TYPE) and not parameter.holds("*", "<", "[", "("):
                found.append((function.owner, f"{at} of {len(parameters)}"))
    return found


@on_file(
    lambda file: (
        _names_the_type(file) or (file.told(_RETURNS_ONE) and file.may_mention(*file.told(_RETURNS_ONE)))
    )
)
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


def _returning_one(file: File) -> set[Token]:
    return {name.next for name in file.syntax.find(_TYPE) if call_of(name.next) and name.next.is_word}


def _calls(file: File) -> Iterator[Span]:
    """Of the functions that return one, here or in a header, unless an object or a class is named first."""
    declared = _returning_one(file)
    for name in file.syntax.find(*{each.text for each in declared}.union(file.told(_RETURNS_ONE))):
        call, first = call_of(name), _with_this(start_of_name(name))
        if call and name not in declared and first.previous.text not in (".", "->"):
            yield first.through(call.closing)


def _with_this(name: Token) -> Token:
    return name.previous.previous if name.follows("this", "->") else name
