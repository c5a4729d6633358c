// The functions that take their element types as arguments. Part of adapters.inc, once for each index width.
// ROCm chooses the GEMM kernel itself, so `algo` is not passed on.
#include <hipify/answers/gemm_types.h>

#define HIPIFY_GEMM_PARAMETERS \
  HIPIFY_HANDLE handle, HIPIFY_OPERATION transa, HIPIFY_OPERATION transb, HIPIFY_INDEX m, HIPIFY_INDEX n, HIPIFY_INDEX k

#define HIPIFY_EXPLAINED(result) \
  ((status = result) == HIPIFY_UNSUPPORTED ? hipifyBlasExplainGemm(aType, bType, cType) : (void)0, status)

// The older C++ overload of each GEMM names the compute type by a data type.
#define HIPIFY_DEFINE_GEMM(Compute)                                                                                   \
  static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(GemmEx)(                                                              \
      HIPIFY_GEMM_PARAMETERS, const void* alpha, const void* a, hipDataType aType, HIPIFY_INDEX lda, const void* b,   \
      hipDataType bType, HIPIFY_INDEX ldb, const void* beta, void* c, hipDataType cType, HIPIFY_INDEX ldc,            \
      Compute compute, hipifyBlasGemmAlgo_t algo) {                                                                   \
    HIPIFY_OURS(GemmState) state;                                                                                     \
    HIPIFY_RESULT status = HIPIFY_OURS(BeginGemm)(handle, aType, bType, cType, compute, &state);                      \
    if (status != HIPIFY_OK) return HIPIFY_EXPLAINED(status);                                                         \
    status = HIPIFY_THEIRS_SIZED(GemmEx, gemm_ex)(                                                                    \
        handle, transa, transb, m, n, k, alpha, a, HIPIFY_DATA_TYPE(aType), lda, b, HIPIFY_DATA_TYPE(bType), ldb,     \
        beta, HIPIFY_GEMM_OUTPUT(c, HIPIFY_DATA_TYPE(cType), ldc), HIPIFY_GEMM_METHOD(state.scalar));                 \
    return HIPIFY_EXPLAINED(HIPIFY_OURS(EndGemm)(handle, &state, status));                                            \
  }                                                                                                                   \
  static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(GemmBatchedEx)(                                                       \
      HIPIFY_GEMM_PARAMETERS, const void* alpha, const void* const a[], hipDataType aType, HIPIFY_INDEX lda,          \
      const void* const b[], hipDataType bType, HIPIFY_INDEX ldb, const void* beta, void* const c[],                  \
      hipDataType cType, HIPIFY_INDEX ldc, HIPIFY_INDEX batches, Compute compute, hipifyBlasGemmAlgo_t algo) {        \
    HIPIFY_OURS(GemmState) state;                                                                                     \
    HIPIFY_RESULT status = HIPIFY_OURS(BeginGemm)(handle, aType, bType, cType, compute, &state);                      \
    if (status != HIPIFY_OK) return HIPIFY_EXPLAINED(status);                                                         \
    status = HIPIFY_THEIRS_SIZED(GemmBatchedEx, gemm_batched_ex)(                                                     \
        handle, transa, transb, m, n, k, alpha, (const void**)a, HIPIFY_DATA_TYPE(aType), lda, (const void**)b,       \
        HIPIFY_DATA_TYPE(bType), ldb, beta, HIPIFY_GEMM_OUTPUT((void**)c, HIPIFY_DATA_TYPE(cType), ldc), batches,     \
        HIPIFY_GEMM_METHOD(state.scalar));                                                                            \
    return HIPIFY_EXPLAINED(HIPIFY_OURS(EndGemm)(handle, &state, status));                                            \
  }                                                                                                                   \
  static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(GemmStridedBatchedEx)(                                                \
      HIPIFY_GEMM_PARAMETERS, const void* alpha, const void* a, hipDataType aType, HIPIFY_INDEX lda,                  \
      long long aStride, const void* b, hipDataType bType, HIPIFY_INDEX ldb, long long bStride, const void* beta,     \
      void* c, hipDataType cType, HIPIFY_INDEX ldc, long long cStride, HIPIFY_INDEX batches, Compute compute,         \
      hipifyBlasGemmAlgo_t algo) {                                                                                    \
    HIPIFY_OURS(GemmState) state;                                                                                     \
    HIPIFY_RESULT status = HIPIFY_OURS(BeginGemm)(handle, aType, bType, cType, compute, &state);                      \
    if (status != HIPIFY_OK) return HIPIFY_EXPLAINED(status);                                                         \
    status = HIPIFY_THEIRS_SIZED(GemmStridedBatchedEx, gemm_strided_batched_ex)(                                      \
        handle, transa, transb, m, n, k, alpha, a, HIPIFY_DATA_TYPE(aType), lda, aStride, b, HIPIFY_DATA_TYPE(bType), \
        ldb, bStride, beta, HIPIFY_GEMM_OUTPUT(c, HIPIFY_DATA_TYPE(cType), ldc, cStride), batches,                    \
        HIPIFY_GEMM_METHOD(state.scalar));                                                                            \
    return HIPIFY_EXPLAINED(HIPIFY_OURS(EndGemm)(handle, &state, status));                                            \
  }
#ifdef __cplusplus
HIPIFY_DEFINE_GEMM(hipifyBlasComputeType_t)
HIPIFY_DEFINE_GEMM(hipDataType)
#else
HIPIFY_DEFINE_GEMM(int)
#endif
#undef HIPIFY_DEFINE_GEMM
#undef HIPIFY_EXPLAINED

#define HIPIFY_DEFINE(name, Scalar)                                                                                   \
  static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(name)(                                                                \
      HIPIFY_GEMM_PARAMETERS, const Scalar* alpha, const void* a, hipDataType aType, HIPIFY_INDEX lda, const void* b, \
      hipDataType bType, HIPIFY_INDEX ldb, const Scalar* beta, void* c, hipDataType cType, HIPIFY_INDEX ldc) {        \
    if ((cType == HIP_C_32F) != (sizeof(Scalar) == sizeof(hipComplex))) return HIPIFY_UNSUPPORTED;                    \
    return HIPIFY_OURS_SIZED(GemmEx)(handle, transa, transb, m, n, k, alpha, a, aType, lda, b, bType, ldb, beta, c,   \
                                     cType, ldc, HIPIFY_BLAS_COMPUTE_32F, HIPIFY_BLAS_GEMM_DEFAULT);                  \
  }
HIPIFY_DEFINE(SgemmEx, float)
HIPIFY_DEFINE(CgemmEx, hipComplex)
#undef HIPIFY_DEFINE
#undef HIPIFY_GEMM_PARAMETERS

static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(AxpyEx)(HIPIFY_HANDLE handle, HIPIFY_INDEX n, const void* alpha,
                                                      hipDataType alphaType, const void* x, hipDataType xType,
                                                      HIPIFY_INDEX incx, void* y, hipDataType yType, HIPIFY_INDEX incy,
                                                      hipDataType execution) {
  if (!hipifyBlasHasTypes(alphaType, xType, yType, execution)) return HIPIFY_UNSUPPORTED;
  return HIPIFY_THEIRS_SIZED(AxpyEx, axpy_ex)(handle, n, alpha, HIPIFY_DATA_TYPE(alphaType), x, HIPIFY_DATA_TYPE(xType),
                                              incx, y, HIPIFY_DATA_TYPE(yType), incy, HIPIFY_DATA_TYPE(execution));
}

#define HIPIFY_DEFINE(name, rocblas_name)                                                                       \
  static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(name)(                                                          \
      HIPIFY_HANDLE handle, HIPIFY_INDEX n, const void* x, hipDataType xType, HIPIFY_INDEX incx, const void* y, \
      hipDataType yType, HIPIFY_INDEX incy, void* result, hipDataType resultType, hipDataType execution) {      \
    if (!hipifyBlasHasTypes(xType, yType, resultType, execution)) return HIPIFY_UNSUPPORTED;                    \
    return HIPIFY_THEIRS_SIZED(name, rocblas_name)(handle, n, x, HIPIFY_DATA_TYPE(xType), incx, y,              \
                                                   HIPIFY_DATA_TYPE(yType), incy, result,                       \
                                                   HIPIFY_DATA_TYPE(resultType), HIPIFY_DATA_TYPE(execution));  \
  }
HIPIFY_DEFINE(DotEx, dot_ex)
HIPIFY_DEFINE(DotcEx, dotc_ex)
#undef HIPIFY_DEFINE

static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(Nrm2Ex)(HIPIFY_HANDLE handle, HIPIFY_INDEX n, const void* x,
                                                      hipDataType xType, HIPIFY_INDEX incx, void* result,
                                                      hipDataType resultType, hipDataType execution) {
  if (!hipifyBlasHasTypes(xType, xType, resultType, execution)) return HIPIFY_UNSUPPORTED;
  // For a complex vector, cuBLAS names a complex execution type and ROCm the real one.
  if (execution == HIP_C_32F) execution = HIP_R_32F;
  if (execution == HIP_C_64F) execution = HIP_R_64F;
  return HIPIFY_THEIRS_SIZED(Nrm2Ex, nrm2_ex)(handle, n, x, HIPIFY_DATA_TYPE(xType), incx, result,
                                              HIPIFY_DATA_TYPE(resultType), HIPIFY_DATA_TYPE(execution));
}

static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(RotEx)(HIPIFY_HANDLE handle, HIPIFY_INDEX n, void* x, hipDataType xType,
                                                     HIPIFY_INDEX incx, void* y, hipDataType yType, HIPIFY_INDEX incy,
                                                     const void* c, const void* s, hipDataType csType,
                                                     hipDataType execution) {
  if (!hipifyBlasHasTypes(xType, yType, csType, execution)) return HIPIFY_UNSUPPORTED;
  return HIPIFY_THEIRS_SIZED(RotEx, rot_ex)(handle, n, x, HIPIFY_DATA_TYPE(xType), incx, y, HIPIFY_DATA_TYPE(yType),
                                            incy, c, s, HIPIFY_DATA_TYPE(csType), HIPIFY_DATA_TYPE(execution));
}

static inline HIPIFY_RESULT HIPIFY_OURS_SIZED(ScalEx)(HIPIFY_HANDLE handle, HIPIFY_INDEX n, const void* alpha,
                                                      hipDataType alphaType, void* x, hipDataType xType,
                                                      HIPIFY_INDEX incx, hipDataType execution) {
  if (!hipifyBlasHasTypes(alphaType, xType, xType, execution)) return HIPIFY_UNSUPPORTED;
  return HIPIFY_THEIRS_SIZED(ScalEx, scal_ex)(handle, n, alpha, HIPIFY_DATA_TYPE(alphaType), x, HIPIFY_DATA_TYPE(xType),
                                              incx, HIPIFY_DATA_TYPE(execution));
}

#undef HIPIFY_INDEX
#undef HIPIFY_OURS_SIZED
#undef HIPIFY_THEIRS_SIZED
