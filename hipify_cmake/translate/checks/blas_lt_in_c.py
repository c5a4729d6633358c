"""Finds cuBLASLt in a C unit, once a file."""

from ..codes.names import UNSUPPORTED_LIBRARY
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

_BLAS_LT = words("cublasLtHandle_t cublasLtCreate cublasLtMatmul cublasLtMatmulDesc_t cublasLtMatrixLayout_t")
_HELP = "Compile the file as C++: give it a .cpp suffix, or set its LANGUAGE to CXX and silence the finding."


@on_name(*_BLAS_LT, when=lambda file: file.path.endswith(".c"))
def blas_lt_in_c(file: File, name: Token) -> Outcomes:
    if file.is_first(blas_lt_in_c, name):
        message = "cuBLASLt is called from C, but hipBLASLt's header and the adapters are C++"
        yield Finding(UNSUPPORTED_LIBRARY, name, message, _HELP)
