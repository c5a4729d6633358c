"""The entries of `ON_NAME` for cuBLAS and the libraries that share its conventions."""

_MODES = b"cublasOperation_t cublasFillMode_t cublasSideMode_t cublasDiagType_t"

ON_NAME: dict[bytes, str] = dict.fromkeys(_MODES.split(), "blas_enum_numbers:check")
