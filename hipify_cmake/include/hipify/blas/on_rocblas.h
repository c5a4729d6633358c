// cuBLAS straight on rocBLAS: what adapters.inc needs to know about each release.
#ifndef HIPIFY_BLAS_ON_ROCBLAS_H
#define HIPIFY_BLAS_ON_ROCBLAS_H

#include <hipify/blas/retype.h>
#include <hipify/blas/types.h>

#define HIPIFY_ROCBLAS_RELEASE (ROCBLAS_VERSION_MAJOR * 100 + ROCBLAS_VERSION_MINOR)

// rocBLAS has no such failures, and its enumeration has no room for more. These borrow values that no call of a
// cuBLAS program can return, so that each stays distinct in a switch.
#define HIPIFY_ROCBLAS_STATUS_MAPPING_ERROR rocblas_status_size_query_mismatch
#define HIPIFY_ROCBLAS_STATUS_EXECUTION_FAILED rocblas_status_size_increased
#define HIPIFY_ROCBLAS_STATUS_LICENSE_ERROR rocblas_status_size_unchanged
#if HIPIFY_ROCBLAS_RELEASE >= 400
#define HIPIFY_ROCBLAS_STATUS_ARCH_MISMATCH rocblas_status_arch_mismatch
#else
#define HIPIFY_ROCBLAS_STATUS_ARCH_MISMATCH rocblas_status_continue
#endif

// With this macro both libraries use HIP's types, which need no entry, and cannot have two.
#ifndef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
HIPIFY_BLAS_RETYPE(rocblas_float_complex, hipComplex)
HIPIFY_BLAS_RETYPE(rocblas_double_complex, hipDoubleComplex)
#endif
HIPIFY_BLAS_RETYPE(rocblas_half, __half)
HIPIFY_BLAS_RETYPE(rocblas_bfloat16, __hip_bfloat16)

static inline rocblas_datatype hipifyRocblasDataType(hipDataType type) {
  switch (type) {
    case HIP_R_16F: return rocblas_datatype_f16_r;
    case HIP_R_16BF: return rocblas_datatype_bf16_r;
    case HIP_R_32F: return rocblas_datatype_f32_r;
    case HIP_R_64F: return rocblas_datatype_f64_r;
    case HIP_C_32F: return rocblas_datatype_f32_c;
    case HIP_C_64F: return rocblas_datatype_f64_c;
    case HIP_R_8I: return rocblas_datatype_i8_r;
    case HIP_R_32I: return rocblas_datatype_i32_r;
    default: return rocblas_datatype_invalid;
  }
}

static inline rocblas_status hipifyRocblasCheckHandle(rocblas_handle handle) {
  rocblas_pointer_mode mode;
  return rocblas_get_pointer_mode(handle, &mode);
}

static inline rocblas_status hipifyRocblasSetXf32(rocblas_handle handle, int on) {
#if HIPIFY_ROCBLAS_RELEASE >= 301
  return rocblas_set_math_mode(handle, on ? rocblas_xf32_xdl_math_op : rocblas_default_math);
#else
  return hipifyRocblasCheckHandle(handle);
#endif
}

static inline int hipifyRocblasUsesXf32(rocblas_handle handle) {
#if HIPIFY_ROCBLAS_RELEASE >= 301
  rocblas_math_mode mode;
  return rocblas_get_math_mode(handle, &mode) == rocblas_status_success && mode == rocblas_xf32_xdl_math_op;
#else
  return 0;
#endif
}

// rocBLAS packs int8 only under a flag, which the adapters never pass.
static inline rocblas_status hipifyRocblasUsePlainInt8(rocblas_handle handle) { return rocblas_status_success; }

#define HIPIFY_OURS(name) hipifyRocblas##name
#define HIPIFY_THEIRS(hipblas_name, rocblas_name) rocblas_##rocblas_name
// The parentheses keep rocBLAS's macros of the same names, which count arguments, out of the call.
#define HIPIFY_THEIRS_EX(hipblas_name, rocblas_name, width) (rocblas_##rocblas_name##width)
#define HIPIFY_STATUS(hipblas_name, rocblas_name) rocblas_status_##rocblas_name
#define HIPIFY_DATA_TYPE(type) hipifyRocblasDataType(type)
// rocBLAS reads C and writes a further matrix D; cuBLAS updates C.
#define HIPIFY_GEMM_OUTPUT(...) __VA_ARGS__, __VA_ARGS__
#define HIPIFY_GEMM_METHOD(scalar) hipifyRocblasDataType(scalar), rocblas_gemm_algo_standard, 0, rocblas_gemm_flags_none
#define HIPIFY_NO_TRANSPOSE rocblas_operation_none
#define HIPIFY_BORROWS_MEMORY 1
#define HIPIFY_HAS_64_BIT_EX (HIPIFY_ROCBLAS_RELEASE >= 403)
#if HIPIFY_ROCBLAS_RELEASE >= 400 || (HIPIFY_ROCBLAS_RELEASE >= 301 && defined(ROCBLAS_V3))
#define HIPIFY_TRMM_IS_IN_PLACE 0
#else
#define HIPIFY_TRMM_IS_IN_PLACE 1
#endif
#define HIPIFY_RARE_STATUSES(X)                               \
  X(HIPIFY_ROCBLAS_STATUS_ARCH_MISMATCH, ARCH_MISMATCH)       \
  X(HIPIFY_ROCBLAS_STATUS_MAPPING_ERROR, MAPPING_ERROR)       \
  X(HIPIFY_ROCBLAS_STATUS_EXECUTION_FAILED, EXECUTION_FAILED) \
  X(HIPIFY_ROCBLAS_STATUS_LICENSE_ERROR, LICENSE_ERROR)       \
  X(rocblas_status_invalid_pointer, INVALID_VALUE)            \
  X(rocblas_status_invalid_size, INVALID_VALUE)
#define HIPIFY_THEIR_STATUS_NAME rocblas_status_to_string
#include <hipify/blas/adapters.inc>

#endif
