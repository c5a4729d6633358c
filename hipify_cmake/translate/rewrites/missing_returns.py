"""Ends a device function that owes a reference and has no `return`. See answers/missing_return.h."""

from ..edits import prefix
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax import Function
from ..syntax.words import SPACE_KEYWORDS

_MARK = "HIPIFY_MISSING_RETURN"


@on_file(has_device_code)
def references(file: File) -> Outcomes:
    for function in file.syntax.functions:
        end = function.body.partner
        if end and _owes_a_reference(function) and file.syntax.declared_space(function).reaches_device:
            yield prefix(f"{_MARK} ", end)


def _owes_a_reference(function: Function) -> bool:
    """A deduced type would change with another `return`, and C++11 allows a constexpr function only one."""
    result = function.return_type
    is_reference = result.last.back_over(SPACE_KEYWORDS).text == "&" and not result.holds("auto", "constexpr")
    return is_reference and not function.body.inside.holds("return", _MARK)
