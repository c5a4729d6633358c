// Stands for cublasLt.h under BLAS hipblas. cuBLASLt shares its statuses with cuBLAS.
#ifndef HIPIFY_BLAS_LT_ON_HIPBLAS_H
#define HIPIFY_BLAS_LT_ON_HIPBLAS_H

#include <hipblas/hipblas.h>

#ifdef __cplusplus
#include <hipify/common/library_begin.inc>
#include <hipify/blas_lt/handles.h>
#include <hipify/blas_lt/product.h>

namespace hipify {
namespace blas_lt {
namespace on_hipblas {

using Status = hipblasStatus_t;

inline Status statusOf(hipblasStatus_t status) { return status; }

#include <hipify/blas_lt/functions.inc>

}  // namespace on_hipblas
}  // namespace blas_lt
}  // namespace hipify

using namespace ::hipify::blas_lt::on_hipblas;
#include <hipify/common/library_end.inc>
#endif

#endif
