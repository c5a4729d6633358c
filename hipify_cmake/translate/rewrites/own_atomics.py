"""Lets the user's own atomicMax(float*, float) and the like win: CUDA lacks them, and HIP has them."""

from ..edits import prefix
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax import Function
from ..syntax.words import FUNDAMENTAL_TYPES, words
from .precedence import PREFERRED, may_be_preferred

_ATOMICS = {
    f"atomic{operation}{scope}"
    for operation in words("Add Sub Min Max Exch CAS And Or Xor")
    for scope in ("", "_block", "_system")
} | {f"{kind}Atomic{operation}" for kind in ("safe", "unsafe") for operation in ("Add", "Min", "Max")}
_ONLY_IN_HIP = words(
    "__lane_id __lanemask_lt __lanemask_gt __lanemask_eq __smid __ballot64 __clock __clock64 atomicAddNoRet "
    "__bitextract_u32 __bitextract_u64 __bitinsert_u32 __bitinsert_u64 __fns32 __fns64 wall_clock64"
)
_SCALARS = FUNDAMENTAL_TYPES | words("uint ulong ushort")


@on_file(has_device_code)
def own_atomics(file: File) -> Outcomes:
    for name in file.syntax.find(*_ATOMICS, *_ONLY_IN_HIP):
        function = file.syntax.function_named_at(name)
        if not function or function.templates or not may_be_preferred(function):
            continue
        if file.syntax.likely_space(function).reaches_device and (
            name.text in _ONLY_IN_HIP or _is_on_a_scalar(file, function)
        ):
            yield prefix(PREFERRED + " ", name)


def _is_on_a_scalar(file: File, function: Function) -> bool:
    if not function.parameter_list:
        return False
    address = function.parameter_list[0]
    aliases = [each for word in address.texts for each in file.syntax.variables.named(word) if each.is_alias]
    type_ = address.texts + [word for alias in aliases for word in alias.type]
    return "*" in type_ and any(word in _SCALARS or word.endswith("_t") for word in type_)
