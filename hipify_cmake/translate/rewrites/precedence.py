"""The marks of `hipify/runtime/precedence.h`, for a user's function that HIP defines too."""

from ..syntax import Class, Function
from ..syntax.calls import qualifier_of

PREFERRED, SAME_AS_HIP = "HIPIFY_PREFERRED", "HIPIFY_SAME_AS_HIP"


def is_unmarked_and_free(function: Function) -> bool:
    """Whether it is no member, and has neither mark yet."""
    is_member = isinstance(function.scope, Class) or qualifier_of(function.name)
    return not is_member and not function.head.holds(PREFERRED, SAME_AS_HIP)


def may_be_preferred(function: Function) -> bool:
    """Only in the global namespace, or in a macro that may be used there, does it meet HIP's."""
    return is_unmarked_and_free(function) and (function.scope.is_global or function.scope.outer is None)
