"""Lets a branch for HIP define `__shfl_sync` and its kin, where the source has switched off ROCm's.

That switch comes too late, since the runtime's header is read before the source, as nvcc reads its own.
"""

from ..edits import prefix
from ..facts import Fact
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax.words import words
from .precedence import PREFERRED, may_be_preferred

_SWITCH = "HIP_DISABLE_WARP_SYNC_BUILTINS"
_BUILTINS = words(
    "__activemask __syncwarp __all_sync __any_sync __ballot_sync __match_all __match_all_sync __match_any "
    "__match_any_sync __shfl_sync __shfl_down_sync __shfl_up_sync __shfl_xor_sync"
)


def _may_concern(file: File) -> bool:
    return file.may_mention(_SWITCH) or (file.has_hip_branches and file.may_mention("_sync", "__activemask"))


@on_file(_may_concern, in_hip_branches=True)
def own_sync_builtins(file: File) -> Outcomes:
    is_switched = any(macro.name.text == _SWITCH for macro in file.syntax.macros)
    yield Fact(_SWITCH, "", "defined" * is_switched, is_compared=True)
    for name in file.syntax.find(*_BUILTINS) if is_switched or file.told(_SWITCH) else ():
        function = file.syntax.function_named_at(name)
        if function and file.is_in_hip_branch(name) and may_be_preferred(function):
            yield prefix(PREFERRED + " ", name)
