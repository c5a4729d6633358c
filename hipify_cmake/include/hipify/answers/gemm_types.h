// Says why a GEMM was refused: cuBLAS multiplies more mixes of types than ROCm does.
#ifndef HIPIFY_ANSWERS_GEMM_TYPES_H
#define HIPIFY_ANSWERS_GEMM_TYPES_H

#include <hip/hip_runtime_api.h>

static inline const char* hipifyBlasTypeName(hipDataType type) {
  switch (type) {
    case HIP_R_8I: return "CUDA_R_8I";
    case HIP_C_8I: return "CUDA_C_8I";
    case HIP_R_32I: return "CUDA_R_32I";
    case HIP_R_16F: return "CUDA_R_16F";
    case HIP_R_16BF: return "CUDA_R_16BF";
    case HIP_R_32F: return "CUDA_R_32F";
    case HIP_C_32F: return "CUDA_C_32F";
    case HIP_R_64F: return "CUDA_R_64F";
    case HIP_C_64F: return "CUDA_C_64F";
    default: return "another type";
  }
}

HIPIFY_RARELY void hipifyBlasExplainGemm(hipDataType a, hipDataType b, hipDataType c) {
  const char* remedy = a == HIP_R_8I && c != HIP_R_32I
                           ? "Multiply into CUDA_R_32I with CUBLAS_COMPUTE_32I, and convert the result."
                           : "Convert the matrices to the type of the result, and compute in that.";
  HIPIFY_TELL("ROCm has no GEMM of %s and %s into %s with this compute type. %s", hipifyBlasTypeName(a),
              hipifyBlasTypeName(b), hipifyBlasTypeName(c), remedy);
}

#endif
