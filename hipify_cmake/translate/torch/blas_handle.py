"""Finds PyTorch's hipBLAS handle in code whose calls go to rocBLAS."""

from ..codes.torch import TORCH_BLAS_HANDLE
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token


@on_name("cuda", when=lambda file: file.settings.profile == "torch" and file.settings.blas == "rocblas")
def blas_handle(file: File, name: Token) -> Outcomes:
    if name.next.begins("::", "getCurrentCUDABlasHandle"):
        yield Finding(TORCH_BLAS_HANDLE, name, "getCurrentCUDABlasHandle returns a hipBLAS handle")
