// Level 3 functions whose equivalents have another form. Part of adapters.inc.

// Before ROCm 6, trmm overwrites B. So B is first copied to C, in stream order.
#if HIPIFY_TRMM_IS_IN_PLACE
static inline HIPIFY_RESULT HIPIFY_OURS(CopyMatrix)(HIPIFY_HANDLE handle, int m, int n, size_t size, const void* b,
                                                    int ldb, void* c, int ldc) {
  hipStream_t stream;
  const HIPIFY_RESULT status = HIPIFY_THEIRS(GetStream, get_stream)(handle, &stream);
  if (status != HIPIFY_OK) return status;
  if (m < 0 || n < 0 || ldb < m || ldc < m || (b == c && ldb != ldc)) return HIPIFY_INVALID;
  // B may be null when alpha is zero.
  if (b == c || !b || !c || m == 0 || n == 0) return HIPIFY_OK;
  if (hipMemcpy2DAsync(c, ldc * size, b, ldb * size, m * size, n, hipMemcpyDeviceToDevice, stream) != hipSuccess)
    return HIPIFY_STATUS(INTERNAL_ERROR, internal_error);
  return HIPIFY_OK;
}
#define HIPIFY_TRMM_BODY(function)                                                                \
  const HIPIFY_RESULT status = HIPIFY_OURS(CopyMatrix)(handle, m, n, sizeof(*c), b, ldb, c, ldc); \
  if (status != HIPIFY_OK) return status;                                                         \
  return HIPIFY_BLAS(function)(handle, side, fill, trans, diag, m, n, alpha, a, lda, c, ldc);
#else
#define HIPIFY_TRMM_BODY(function) \
  return HIPIFY_BLAS(function)(handle, side, fill, trans, diag, m, n, alpha, a, lda, b, ldb, c, ldc);
#endif

#define HIPIFY_DEFINE(name, rocblas_name, Element)                                                          \
  static inline HIPIFY_RESULT HIPIFY_OURS(name)(                                                            \
      HIPIFY_HANDLE handle, HIPIFY_THEIRS(SideMode_t, side) side, HIPIFY_THEIRS(FillMode_t, fill) fill,     \
      HIPIFY_OPERATION trans, HIPIFY_THEIRS(DiagType_t, diagonal) diag, int m, int n, const Element* alpha, \
      const Element* a, int lda, const Element* b, int ldb, Element* c, int ldc) {                          \
    HIPIFY_TRMM_BODY(HIPIFY_THEIRS(name, rocblas_name))                                                     \
  }
HIPIFY_DEFINE(Strmm, strmm, float)
HIPIFY_DEFINE(Dtrmm, dtrmm, double)
HIPIFY_DEFINE(Ctrmm, ctrmm, hipComplex)
HIPIFY_DEFINE(Ztrmm, ztrmm, hipDoubleComplex)
#undef HIPIFY_DEFINE
#undef HIPIFY_TRMM_BODY

// One batched call for each group.
#define HIPIFY_DEFINE(name, hipblas_name, rocblas_name, Element)                                                    \
  static inline HIPIFY_RESULT HIPIFY_OURS(name)(                                                                    \
      HIPIFY_HANDLE handle, const HIPIFY_OPERATION transa[], const HIPIFY_OPERATION transb[], const int m[],        \
      const int n[], const int k[], const Element alpha[], const Element* const a[], const int lda[],               \
      const Element* const b[], const int ldb[], const Element beta[], Element* const c[], const int ldc[],         \
      int groups, const int sizes[]) {                                                                              \
    HIPIFY_RESULT status = groups < 0 ? HIPIFY_INVALID : HIPIFY_OURS(CheckHandle)(handle);                          \
    size_t first = 0;                                                                                               \
    for (int i = 0; i < groups && status == HIPIFY_OK; first += sizes[i++])                                         \
      status = HIPIFY_THEIRS(hipblas_name, rocblas_name)(handle, transa[i], transb[i], m[i], n[i], k[i], alpha + i, \
                                                         a + first, lda[i], b + first, ldb[i], beta + i, c + first, \
                                                         ldc[i], sizes[i]);                                         \
    return status;                                                                                                  \
  }
HIPIFY_DEFINE(SgemmGroupedBatched, SgemmBatched, sgemm_batched, float)
HIPIFY_DEFINE(DgemmGroupedBatched, DgemmBatched, dgemm_batched, double)
#undef HIPIFY_DEFINE
