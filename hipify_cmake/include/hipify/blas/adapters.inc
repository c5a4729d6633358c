// The adapters that hipBLAS and rocBLAS share, in C. on_hipblas.h and on_rocblas.h each define the macros that
// are undefined below, and include this file; a unit may hold both.
#define HIPIFY_RESULT HIPIFY_THEIRS(Status_t, status)
#define HIPIFY_HANDLE HIPIFY_THEIRS(Handle_t, handle)
#define HIPIFY_OPERATION HIPIFY_THEIRS(Operation_t, operation)
#define HIPIFY_OK HIPIFY_STATUS(SUCCESS, success)
#define HIPIFY_INVALID HIPIFY_STATUS(INVALID_VALUE, invalid_value)
#define HIPIFY_UNSUPPORTED HIPIFY_STATUS(NOT_SUPPORTED, not_implemented)

#include <hipify/blas/library.inc>
#include <hipify/answers/blas_streams.inc>
#include <hipify/blas/level3.inc>
#include <hipify/blas/xt.inc>

#define HIPIFY_INDEX int
#define HIPIFY_OURS_SIZED(name) HIPIFY_OURS(name)
#define HIPIFY_THEIRS_SIZED(hipblas_name, rocblas_name) HIPIFY_THEIRS_EX(hipblas_name, rocblas_name, )
#include <hipify/blas/mixed_precision.inc>

#if HIPIFY_HAS_64_BIT_EX
#define HIPIFY_INDEX int64_t
#define HIPIFY_OURS_SIZED(name) HIPIFY_OURS(name##_64)
#define HIPIFY_THEIRS_SIZED(hipblas_name, rocblas_name) HIPIFY_THEIRS_EX(hipblas_name, rocblas_name, _64)
#include <hipify/blas/mixed_precision.inc>
#endif

#undef HIPIFY_RESULT
#undef HIPIFY_HANDLE
#undef HIPIFY_OPERATION
#undef HIPIFY_OK
#undef HIPIFY_INVALID
#undef HIPIFY_UNSUPPORTED

#undef HIPIFY_OURS
#undef HIPIFY_THEIRS
#undef HIPIFY_THEIRS_EX
#undef HIPIFY_STATUS
#undef HIPIFY_DATA_TYPE
#undef HIPIFY_GEMM_OUTPUT
#undef HIPIFY_GEMM_METHOD
#undef HIPIFY_NO_TRANSPOSE
#undef HIPIFY_HAS_64_BIT_EX
#undef HIPIFY_BORROWS_MEMORY
#undef HIPIFY_TRMM_IS_IN_PLACE
#undef HIPIFY_RARE_STATUSES
#undef HIPIFY_THEIR_STATUS_NAME
