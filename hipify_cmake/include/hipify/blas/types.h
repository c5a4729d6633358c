// The cuBLAS types and macros that neither hipBLAS nor rocBLAS has in full. They keep cuBLAS's values, so that
// loops over algorithms, or-ed flags and switches mean what they did.
#ifndef HIPIFY_BLAS_TYPES_H
#define HIPIFY_BLAS_TYPES_H

#include <stdint.h>
#include <stdlib.h>

// cuBLAS's header brings these types, and its users rely on that.
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#ifdef __cplusplus
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#endif

#include <hipify/common/library_property.h>

#define HIPIFY_BLAS_VER_MAJOR (HIPIFY_EMULATED_VERSION / 1000)
#define HIPIFY_BLAS_VER_MINOR (HIPIFY_EMULATED_VERSION % 1000 / 10)
#define HIPIFY_BLAS_VER_PATCH 0
#define HIPIFY_BLAS_VER_BUILD 0
#define HIPIFY_BLAS_VERSION (HIPIFY_BLAS_VER_MAJOR * 10000 + HIPIFY_BLAS_VER_MINOR * 100 + HIPIFY_BLAS_VER_PATCH)

#define HIPIFY_BLAS_TEXT_SUCCESS "success"
#define HIPIFY_BLAS_TEXT_NOT_INITIALIZED "the handle is missing or was not created"
#define HIPIFY_BLAS_TEXT_ALLOC_FAILED "memory could not be allocated"
#define HIPIFY_BLAS_TEXT_INVALID_VALUE "an argument is invalid"
#define HIPIFY_BLAS_TEXT_ARCH_MISMATCH "this GPU lacks a feature that the call needs"
#define HIPIFY_BLAS_TEXT_MAPPING_ERROR "GPU memory could not be accessed"
#define HIPIFY_BLAS_TEXT_EXECUTION_FAILED "a kernel could not be run"
#define HIPIFY_BLAS_TEXT_INTERNAL_ERROR "the library failed internally"
#define HIPIFY_BLAS_TEXT_NOT_SUPPORTED "the call is not supported with these arguments"
#define HIPIFY_BLAS_TEXT_LICENSE_ERROR "a license is missing"

typedef enum {
  HIPIFY_BLAS_DEFAULT_MATH = 0,
  HIPIFY_BLAS_TENSOR_OP_MATH = 1,
  HIPIFY_BLAS_PEDANTIC_MATH = 2,
  HIPIFY_BLAS_TF32_TENSOR_OP_MATH = 3,
  HIPIFY_BLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} hipifyBlasMath_t;

typedef enum {
  HIPIFY_BLAS_COMPUTE_16F = 64,
  HIPIFY_BLAS_COMPUTE_16F_PEDANTIC = 65,
  HIPIFY_BLAS_COMPUTE_32F = 68,
  HIPIFY_BLAS_COMPUTE_32F_PEDANTIC = 69,
  HIPIFY_BLAS_COMPUTE_64F = 70,
  HIPIFY_BLAS_COMPUTE_64F_PEDANTIC = 71,
  HIPIFY_BLAS_COMPUTE_32I = 72,
  HIPIFY_BLAS_COMPUTE_32I_PEDANTIC = 73,
  HIPIFY_BLAS_COMPUTE_32F_FAST_16F = 74,
  HIPIFY_BLAS_COMPUTE_32F_FAST_16BF = 75,
  HIPIFY_BLAS_COMPUTE_32F_FAST_TF32 = 77
} hipifyBlasComputeType_t;

#define HIPIFY_BLAS_ALGO(n) HIPIFY_BLAS_GEMM_ALGO##n = n
#define HIPIFY_BLAS_ALGOS(n) HIPIFY_BLAS_ALGO(n), HIPIFY_BLAS_GEMM_ALGO##n##_TENSOR_OP = 100 + n
typedef enum {
  HIPIFY_BLAS_GEMM_DEFAULT = -1,
  HIPIFY_BLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  HIPIFY_BLAS_ALGOS(0),
  HIPIFY_BLAS_ALGOS(1),
  HIPIFY_BLAS_ALGOS(2),
  HIPIFY_BLAS_ALGOS(3),
  HIPIFY_BLAS_ALGOS(4),
  HIPIFY_BLAS_ALGOS(5),
  HIPIFY_BLAS_ALGOS(6),
  HIPIFY_BLAS_ALGOS(7),
  HIPIFY_BLAS_ALGOS(8),
  HIPIFY_BLAS_ALGOS(9),
  HIPIFY_BLAS_ALGOS(10),
  HIPIFY_BLAS_ALGOS(11),
  HIPIFY_BLAS_ALGOS(12),
  HIPIFY_BLAS_ALGOS(13),
  HIPIFY_BLAS_ALGOS(14),
  HIPIFY_BLAS_ALGOS(15),
  HIPIFY_BLAS_ALGO(16),
  HIPIFY_BLAS_ALGO(17),
  HIPIFY_BLAS_ALGO(18),
  HIPIFY_BLAS_ALGO(19),
  HIPIFY_BLAS_ALGO(20),
  HIPIFY_BLAS_ALGO(21),
  HIPIFY_BLAS_ALGO(22),
  HIPIFY_BLAS_ALGO(23)
} hipifyBlasGemmAlgo_t;
#undef HIPIFY_BLAS_ALGOS
#undef HIPIFY_BLAS_ALGO

typedef struct hipifyBlasXtContext {
  int device;  // negative until one is selected
  int blockDim;
}* hipifyBlasXtHandle_t;

// The type in which a GEMM accumulates, which is also that of alpha and beta. `compute` is a compute type or,
// as before cuBLAS 11, a data type; their values do not overlap. The FAST forms only permit less precision.
static inline int hipifyBlasScalarType(int compute, hipDataType output, hipDataType* scalar) {
  const int isComplex = output == HIP_C_32F || output == HIP_C_64F;
  switch (compute) {
    case HIP_R_16F:
    case HIPIFY_BLAS_COMPUTE_16F:
    case HIPIFY_BLAS_COMPUTE_16F_PEDANTIC: *scalar = HIP_R_16F; return 1;
    case HIP_R_32F:
    case HIP_C_32F:
    case HIPIFY_BLAS_COMPUTE_32F:
    case HIPIFY_BLAS_COMPUTE_32F_PEDANTIC:
    case HIPIFY_BLAS_COMPUTE_32F_FAST_16F:
    case HIPIFY_BLAS_COMPUTE_32F_FAST_16BF:
    case HIPIFY_BLAS_COMPUTE_32F_FAST_TF32: *scalar = isComplex ? HIP_C_32F : HIP_R_32F; return 1;
    case HIP_R_64F:
    case HIP_C_64F:
    case HIPIFY_BLAS_COMPUTE_64F:
    case HIPIFY_BLAS_COMPUTE_64F_PEDANTIC: *scalar = isComplex ? HIP_C_64F : HIP_R_64F; return 1;
    case HIP_R_32I:
    case HIPIFY_BLAS_COMPUTE_32I:
    case HIPIFY_BLAS_COMPUTE_32I_PEDANTIC: *scalar = HIP_R_32I; return 1;
    default: return 0;
  }
}

// Whether ROCm's BLAS has a number for this type. The adapters return "not supported" for the rest.
static inline int hipifyBlasHasType(hipDataType type) {
  return type == HIP_R_16F || type == HIP_R_16BF || type == HIP_R_32F || type == HIP_R_64F || type == HIP_C_32F ||
         type == HIP_C_64F || type == HIP_R_8I || type == HIP_R_32I;
}

static inline int hipifyBlasHasTypes(hipDataType a, hipDataType b, hipDataType c, hipDataType d) {
  return hipifyBlasHasType(a) && hipifyBlasHasType(b) && hipifyBlasHasType(c) && hipifyBlasHasType(d);
}

static inline size_t hipifyBlasGetCudartVersion(void) { return HIPIFY_EMULATED_VERSION; }

#endif
