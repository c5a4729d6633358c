// Stands for cublasLt.h under BLAS rocblas. cuBLASLt shares its statuses with cuBLAS.
#ifndef HIPIFY_BLAS_LT_ON_ROCBLAS_H
#define HIPIFY_BLAS_LT_ON_ROCBLAS_H

#include <rocblas/rocblas.h>

#ifdef __cplusplus
#include <hipify/common/library_begin.inc>
#include <hipify/blas_lt/handles.h>
#include <hipify/blas_lt/product.h>

namespace hipify {
namespace blas_lt {
namespace on_rocblas {

using Status = rocblas_status;

inline Status statusOf(hipblasStatus_t status) {
  switch (status) {
    case HIPBLAS_STATUS_SUCCESS: return rocblas_status_success;
    case HIPBLAS_STATUS_NOT_INITIALIZED: return rocblas_status_invalid_handle;
    case HIPBLAS_STATUS_ALLOC_FAILED: return rocblas_status_memory_error;
    case HIPBLAS_STATUS_INVALID_VALUE: return rocblas_status_invalid_value;
    case HIPBLAS_STATUS_NOT_SUPPORTED: return rocblas_status_not_implemented;
    case HIPBLAS_STATUS_ARCH_MISMATCH: return HIPIFY_ROCBLAS_STATUS_ARCH_MISMATCH;
    default: return rocblas_status_internal_error;
  }
}

#include <hipify/blas_lt/functions.inc>

}  // namespace on_rocblas
}  // namespace blas_lt
}  // namespace hipify

using namespace ::hipify::blas_lt::on_rocblas;
#include <hipify/common/library_end.inc>
#endif

#endif
