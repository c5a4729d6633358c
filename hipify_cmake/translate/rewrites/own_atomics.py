"""Lets the user's own atomicMax(float*, float) and the like win: CUDA lacks them, and HIP has them."""

from ..edits import prefix
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax import Function
from ..syntax.words import FUNDAMENTAL_TYPES, words
from .precedence import PREFERRED, may_be_preferred

_ATOMICS = words("atomicAdd atomicSub atomicMin atomicMax atomicExch atomicCAS atomicAnd atomicOr atomicXor")
_ONLY_IN_HIP = words("__lane_id __lanemask_lt __lanemask_gt __lanemask_eq __smid")
_SCALARS = FUNDAMENTAL_TYPES | words("uint ulong ushort")


@on_file(has_device_code)
def own_atomics(file: File) -> Outcomes:
    for name in file.syntax.find(*_ATOMICS, *_ONLY_IN_HIP):
        function = file.syntax.function_named_at(name)
        if not function or function.templates or not may_be_preferred(function):
            continue
        if file.syntax.likely_space(function).reaches_device and _is_on_a_scalar(file, function):
            yield prefix(PREFERRED + " ", name)


def _is_on_a_scalar(file: File, function: Function) -> bool:
    if not function.parameter_list:
        return True
    address = function.parameter_list[0]
    aliases = [each for word in address.texts for each in file.syntax.variables.named(word) if each.is_alias]
    type_ = address.texts + [word for alias in aliases for word in alias.type]
    return "*" in type_ and any(word in _SCALARS or word.endswith("_t") for word in type_)
