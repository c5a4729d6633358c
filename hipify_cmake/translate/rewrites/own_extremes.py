"""Lets the user's own `template <class T> T min(T, T)` win. clang has one too, and CUDA has none."""

from ..edits import prefix
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax import Function
from ..syntax.variables import parameter_type
from ..syntax.words import QUALIFIERS
from .precedence import PREFERRED, may_be_preferred


@on_file(has_device_code)
def own_extremes(file: File) -> Outcomes:
    for name in file.syntax.find("min", "max"):
        function = file.syntax.function_named_at(name)
        if function and may_be_preferred(function) and _is_generic(function):
            is_constexpr = function.specifiers.holds("constexpr")  # clang lets device code call it.
            if is_constexpr or file.syntax.likely_space(function).reaches_device:
                yield prefix(PREFERRED + " ", name)


def _is_generic(function: Function) -> bool:
    types = [
        [word for word in parameter_type(parameter) if word not in QUALIFIERS and word != "&"]
        for parameter in function.parameter_list
    ]
    if len(types) != 2 or types[0] != types[1] or len(types[0]) != 1:
        return False
    return any(parameters.holds(types[0][0]) for parameters in function.templates)
