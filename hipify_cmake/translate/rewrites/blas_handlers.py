"""The entries of `ON_NAME` for cuBLAS and the libraries that share its conventions."""

_MODES = (
    b"cublasOperation_t cublasFillMode_t cublasSideMode_t cublasDiagType_t "
    b"cusolverEigMode_t cusolverEigType_t"
)
_HANDLE_TAGS = (
    b"cublasContext cusolverDnContext cusolverDnParams cusolverRfCommon cusolverSpContext cusparseContext "
    b"cusparseColorInfo cusparseMatDescr cusparseDnMatDescr cusparseDnVecDescr cusparseSpMatDescr "
    b"cusparseSpVecDescr"
)

ON_NAME: dict[bytes, str] = {
    **dict.fromkeys(_MODES.split(), "blas_enum_numbers:check"),
    **dict.fromkeys(_HANDLE_TAGS.split(), "blas_void_handles:rewrite"),
}
