"""Looks at what follows PyTorch's namespace `cuda`."""

from __future__ import annotations

import re

from ..codes.torch import TORCH_BLAS_HANDLE, TORCH_WITHOUT_PROFILE
from .warps import check_query

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

# Members of c10::cuda that move to c10::hip under their own names.
_MOVED = (b"compat", b"current_device", b"device_count", b"device_synchronize", b"set_device")


def handle(source: Source, start: int, end: int) -> bool:
    if source.word_after(end) != b"::":
        return False
    member = source.word_after(source.token_after(end)[1])
    is_qualified = source.word_before(start) == b"::"
    outer = source.word_before(source.token_before(start)[0]) if is_qualified else b""
    if source.settings.profile != "torch":
        if outer in (b"at", b"c10") and source.is_first(TORCH_WITHOUT_PROFILE, start):
            source.report(
                TORCH_WITHOUT_PROFILE, start, f"{outer.decode()}::cuda is PyTorch's namespace for CUDA"
            )
        return False
    if not is_qualified or outer == b"at":
        check_query(source, start, end, member)
    if member == b"getCurrentCUDABlasHandle" and source.settings.blas == "rocblas":
        source.report(TORCH_BLAS_HANDLE, start, "getCurrentCUDABlasHandle returns a hipBLAS handle")
    if not is_qualified and source.settings.profile_variant == "v1" and _is_of_c10(source, member):
        source.replace(start, end, b"hip")
    return False


def _is_of_c10(source: Source, member: bytes) -> bool:
    """at::cuda finds what moved to c10::hip by itself, but a `cuda::` that means c10's does not."""
    row = source.table.row(member)
    has_moved = member in _MOVED or (row is not None and row.family.startswith("torch"))
    return has_moved and bool(re.search(rb"\bnamespace\s+c10\b", source.masked))
