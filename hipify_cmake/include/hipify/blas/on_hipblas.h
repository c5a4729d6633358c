// cuBLAS on hipBLAS: what adapters.inc needs to know about each release, and the adapters that only hipBLAS has.
#ifndef HIPIFY_BLAS_ON_HIPBLAS_H
#define HIPIFY_BLAS_ON_HIPBLAS_H

#include <hipify/blas/retype.h>
#include <hipify/blas/types.h>

#define HIPIFY_HIPBLAS_RELEASE (hipblasVersionMajor * 100 + hipblasVersionMinor)

// hipBLAS never returns this. It is in the enumeration's range and equal to no other status.
// As a constant, clang takes it in a switch without a warning.
#ifdef __cplusplus
constexpr hipblasStatus_t HIPIFY_BLAS_STATUS_LICENSE_ERROR = static_cast<hipblasStatus_t>(15);
#else
#define HIPIFY_BLAS_STATUS_LICENSE_ERROR ((hipblasStatus_t)15)
#endif

#if HIPIFY_HIPBLAS_RELEASE < 300
HIPIFY_BLAS_RETYPE(hipblasComplex, hipComplex)
HIPIFY_BLAS_RETYPE(hipblasDoubleComplex, hipDoubleComplex)
#endif
HIPIFY_BLAS_RETYPE(hipblasHalf, __half)

#if HIPIFY_HIPBLAS_RELEASE >= 200
#define HIPIFY_DATA_TYPE(type) type

static inline hipblasComputeType_t hipifyBlasAccumulator(hipDataType scalar) {
  if (scalar == HIP_R_16F) return HIPBLAS_COMPUTE_16F;
  if (scalar == HIP_R_32I) return HIPBLAS_COMPUTE_32I;
  return scalar == HIP_R_64F || scalar == HIP_C_64F ? HIPBLAS_COMPUTE_64F : HIPBLAS_COMPUTE_32F;
}
#else
#define HIPIFY_DATA_TYPE(type) hipifyBlasDataType(type)

static inline hipblasDatatype_t hipifyBlasDataType(hipDataType type) {
  switch (type) {
    case HIP_R_16F: return HIPBLAS_R_16F;
    case HIP_R_16BF: return HIPBLAS_R_16B;
    case HIP_R_32F: return HIPBLAS_R_32F;
    case HIP_R_64F: return HIPBLAS_R_64F;
    case HIP_C_32F: return HIPBLAS_C_32F;
    case HIP_C_64F: return HIPBLAS_C_64F;
    case HIP_R_8I: return HIPBLAS_R_8I;
    case HIP_R_32I: return HIPBLAS_R_32I;
    default: return HIPBLAS_DATATYPE_INVALID;
  }
}

static inline hipblasDatatype_t hipifyBlasAccumulator(hipDataType scalar) { return hipifyBlasDataType(scalar); }
#endif

static inline hipblasStatus_t hipifyBlasCheckHandle(hipblasHandle_t handle) {
  hipblasPointerMode_t mode;
  return handle ? hipblasGetPointerMode(handle, &mode) : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static inline hipblasStatus_t hipifyBlasSetXf32(hipblasHandle_t handle, int on) {
#if HIPIFY_HIPBLAS_RELEASE >= 201
  return hipblasSetMathMode(handle, on ? HIPBLAS_XF32_XDL_MATH : HIPBLAS_DEFAULT_MATH);
#else
  return hipifyBlasCheckHandle(handle);
#endif
}

static inline int hipifyBlasUsesXf32(hipblasHandle_t handle) {
#if HIPIFY_HIPBLAS_RELEASE >= 201
  hipblasMath_t mode;
  return hipblasGetMathMode(handle, &mode) == HIPBLAS_STATUS_SUCCESS && mode == HIPBLAS_XF32_XDL_MATH;
#else
  return 0;
#endif
}

// Before ROCm 5.6, hipBLAS reads int8 matrices as packed in fours on most GPUs, unless told otherwise.
static inline hipblasStatus_t hipifyBlasUsePlainInt8(hipblasHandle_t handle) {
#if HIPIFY_HIPBLAS_RELEASE < 100
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return hipblasSetInt8Datatype(handle, HIPBLAS_INT8_DATATYPE_INT8);
#pragma GCC diagnostic pop
#else
  return HIPBLAS_STATUS_SUCCESS;
#endif
}

// hipBLAS only reads these arguments, but does not declare them const.
#define HIPIFY_DEFINE(P, Element)                                                                                      \
  static inline hipblasStatus_t hipifyBlas##P##getrsBatched(                                                           \
      hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const Element* const a[], int lda,            \
      const int* pivots, Element* const b[], int ldb, int* info, int batches) {                                        \
    return HIPIFY_BLAS(hipblas##P##getrsBatched)(handle, trans, n, nrhs, (Element* const*)a, lda, pivots, b, ldb,      \
                                                 info, batches);                                                       \
  }                                                                                                                    \
  static inline hipblasStatus_t hipifyBlas##P##getriBatched(hipblasHandle_t handle, int n, const Element* const a[],   \
                                                            int lda, const int* pivots, Element* const c[], int ldc,   \
                                                            int* info, int batches) {                                  \
    return HIPIFY_BLAS(hipblas##P##getriBatched)(handle, n, (Element* const*)a, lda, (int*)pivots, c, ldc, info,       \
                                                 batches);                                                             \
  }                                                                                                                    \
  static inline hipblasStatus_t hipifyBlas##P##trsm(                                                                   \
      hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill, hipblasOperation_t trans,                \
      hipblasDiagType_t diag, int m, int n, const Element* alpha, const Element* a, int lda, Element* b, int ldb) {    \
    return HIPIFY_BLAS(hipblas##P##trsm)(handle, side, fill, trans, diag, m, n, alpha, (Element*)a, lda, b, ldb);      \
  }                                                                                                                    \
  static inline hipblasStatus_t hipifyBlas##P##trsmBatched(                                                            \
      hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill, hipblasOperation_t trans,                \
      hipblasDiagType_t diag, int m, int n, const Element* alpha, const Element* const a[], int lda,                   \
      Element* const b[], int ldb, int batches) {                                                                      \
    return HIPIFY_BLAS(hipblas##P##trsmBatched)(handle, side, fill, trans, diag, m, n, alpha, (Element* const*)a, lda, \
                                                (Element**)b, ldb, batches);                                           \
  }
HIPIFY_DEFINE(S, float)
HIPIFY_DEFINE(D, double)
HIPIFY_DEFINE(C, hipComplex)
HIPIFY_DEFINE(Z, hipDoubleComplex)
#undef HIPIFY_DEFINE
#include <hipify/answers/blas_least_squares.h>

#define HIPIFY_OURS(name) hipifyBlas##name
#define HIPIFY_THEIRS(hipblas_name, rocblas_name) hipblas##hipblas_name
// hipBLAS 2 has the functions that take hipDataType under a _v2 name, with HIPBLAS_V2 and without.
#if hipblasVersionMajor == 2
#define HIPIFY_THEIRS_EX(hipblas_name, rocblas_name, width) hipblas##hipblas_name##_v2##width
#else
#define HIPIFY_THEIRS_EX(hipblas_name, rocblas_name, width) hipblas##hipblas_name##width
#endif
#define HIPIFY_STATUS(hipblas_name, rocblas_name) HIPBLAS_STATUS_##hipblas_name
#define HIPIFY_GEMM_OUTPUT(...) __VA_ARGS__
#define HIPIFY_GEMM_METHOD(scalar) hipifyBlasAccumulator(scalar), HIPBLAS_GEMM_DEFAULT
#define HIPIFY_NO_TRANSPOSE HIPBLAS_OP_N
#define HIPIFY_HAS_64_BIT_EX (HIPIFY_HIPBLAS_RELEASE >= 203)
#define HIPIFY_BORROWS_MEMORY (HIPIFY_HIPBLAS_RELEASE >= 300)
#define HIPIFY_TRMM_IS_IN_PLACE (HIPIFY_HIPBLAS_RELEASE < 200)
#define HIPIFY_RARE_STATUSES(X)                        \
  X(HIPBLAS_STATUS_ARCH_MISMATCH, ARCH_MISMATCH)       \
  X(HIPBLAS_STATUS_MAPPING_ERROR, MAPPING_ERROR)       \
  X(HIPBLAS_STATUS_EXECUTION_FAILED, EXECUTION_FAILED) \
  X(HIPIFY_BLAS_STATUS_LICENSE_ERROR, LICENSE_ERROR)   \
  X(HIPBLAS_STATUS_HANDLE_IS_NULLPTR, NOT_INITIALIZED) \
  X(HIPBLAS_STATUS_INVALID_ENUM, INVALID_VALUE)
#define HIPIFY_THEIR_STATUS_NAME hipblasStatusToString
#include <hipify/blas/adapters.inc>

#endif
