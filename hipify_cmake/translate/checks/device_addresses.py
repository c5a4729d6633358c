"""Finds arithmetic on a CUdeviceptr, which is an integer in CUDA and a void pointer in HIP."""

from ..codes.compat import ADDRESS_ARITHMETIC
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import CONTROL, words

# g++ takes these for a void pointer, with the same result.
_STEPS = words("+ - += -= ++ --")
_OTHERS = words("% / | & %= /= |= &=")


@on_name("CUdeviceptr")
def address_arithmetic(file: File, type_name: Token) -> Outcomes:
    operators = _STEPS | _OTHERS if file.is_cuda_file else _OTHERS
    variables = file.syntax.variables
    for variable in variables.of_type(type_name):
        if variable.is_pointer or variable.dimensions or variable.is_alias:
            continue
        for use in variables.uses(variable):
            is_cast = use.previous.text == ")" and use.previous.partner.previous.text not in CONTROL
            is_operand = use.next.text in operators or use.next.is_right_shift
            if is_operand and not is_cast and use.previous.text != "&":
                message = f"{use.text} is a void pointer in HIP, which takes no arithmetic"
                yield Finding(ADDRESS_ARITHMETIC, use, message)
