// cuBLASXt's GEMM, whose matrices may be in host memory. It runs on the first selected device, with whole copies
// of the matrices there. Part of adapters.inc.

static inline HIPIFY_RESULT HIPIFY_OURS(XtCreate)(hipifyBlasXtHandle_t* handle) {
  if (!handle) return HIPIFY_INVALID;
  *handle = (hipifyBlasXtHandle_t)malloc(sizeof(**handle));
  if (!*handle) return HIPIFY_STATUS(ALLOC_FAILED, memory_error);
  (*handle)->device = -1;
  (*handle)->blockDim = 1024;
  return HIPIFY_OK;
}

static inline HIPIFY_RESULT HIPIFY_OURS(XtDestroy)(hipifyBlasXtHandle_t handle) {
  if (!handle) return HIPIFY_STATUS(NOT_INITIALIZED, invalid_handle);
  free(handle);
  return HIPIFY_OK;
}

static inline HIPIFY_RESULT HIPIFY_OURS(XtDeviceSelect)(hipifyBlasXtHandle_t handle, int count, int devices[]) {
  int present = 0;
  if (!handle) return HIPIFY_STATUS(NOT_INITIALIZED, invalid_handle);
  if (count < 1 || !devices || hipGetDeviceCount(&present) != hipSuccess) return HIPIFY_INVALID;
  for (int i = 0; i < count; ++i)
    if (devices[i] < 0 || devices[i] >= present) return HIPIFY_INVALID;
  handle->device = devices[0];
  return HIPIFY_OK;
}

static inline HIPIFY_RESULT HIPIFY_OURS(XtSetBlockDim)(hipifyBlasXtHandle_t handle, int blockDim) {
  if (!handle) return HIPIFY_STATUS(NOT_INITIALIZED, invalid_handle);
  if (blockDim < 1) return HIPIFY_INVALID;
  handle->blockDim = blockDim;
  return HIPIFY_OK;
}

static inline HIPIFY_RESULT HIPIFY_OURS(XtGetBlockDim)(hipifyBlasXtHandle_t handle, int* blockDim) {
  if (!handle) return HIPIFY_STATUS(NOT_INITIALIZED, invalid_handle);
  if (!blockDim) return HIPIFY_INVALID;
  *blockDim = handle->blockDim;
  return HIPIFY_OK;
}

typedef struct {
  const void* original;
  size_t rows, columns, ld;
  void* copy;
} HIPIFY_OURS(XtMatrix);

// Copies A, B and C to the current device and multiplies them there. The caller frees the copies.
static inline HIPIFY_RESULT HIPIFY_OURS(XtMultiply)(HIPIFY_HANDLE blas, HIPIFY_OPERATION transa,
                                                    HIPIFY_OPERATION transb, size_t k, const void* alpha,
                                                    const void* beta, HIPIFY_OURS(XtMatrix) * matrices,
                                                    hipDataType type, size_t size) {
  const HIPIFY_RESULT failed = HIPIFY_STATUS(INTERNAL_ERROR, internal_error);
  HIPIFY_OURS(XtMatrix)* a = matrices, *b = a + 1, *c = a + 2;
  for (HIPIFY_OURS(XtMatrix)* x = k ? a : c; x <= c; ++x) {
    const size_t column = x->rows * size;
    if (hipMalloc(&x->copy, column * x->columns) != hipSuccess) return HIPIFY_STATUS(ALLOC_FAILED, memory_error);
    if (hipMemcpy2D(x->copy, column, x->original, x->ld * size, column, x->columns, hipMemcpyDefault) != hipSuccess)
      return failed;
  }
  const HIPIFY_RESULT status = HIPIFY_THEIRS_EX(GemmEx, gemm_ex, )(
      blas, transa, transb, (int)c->rows, (int)c->columns, (int)k, alpha, a->copy, HIPIFY_DATA_TYPE(type),
      a->rows ? (int)a->rows : 1, b->copy, HIPIFY_DATA_TYPE(type), b->rows ? (int)b->rows : 1, beta,
      HIPIFY_GEMM_OUTPUT(c->copy, HIPIFY_DATA_TYPE(type), (int)c->rows), HIPIFY_GEMM_METHOD(type));
  if (status != HIPIFY_OK) return status;
  if (hipMemcpy2D((void*)c->original, c->ld * size, c->copy, c->rows * size, c->rows * size, c->columns,
                  hipMemcpyDefault) != hipSuccess)
    return failed;
  return hipStreamSynchronize(0) == hipSuccess ? HIPIFY_OK : failed;
}

static inline HIPIFY_RESULT HIPIFY_OURS(XtGemm)(hipifyBlasXtHandle_t handle, HIPIFY_OPERATION transa,
                                                HIPIFY_OPERATION transb, size_t m, size_t n, size_t k,
                                                const void* alpha, const void* a, size_t lda, const void* b, size_t ldb,
                                                const void* beta, void* c, size_t ldc, hipDataType type, size_t size) {
  const int plainA = transa == HIPIFY_NO_TRANSPOSE, plainB = transb == HIPIFY_NO_TRANSPOSE;
  HIPIFY_OURS(XtMatrix)
  matrices[3] = {
      {a, plainA ? m : k, plainA ? k : m, lda, 0}, {b, plainB ? k : n, plainB ? n : k, ldb, 0}, {c, m, n, ldc, 0}};
  if (!handle || handle->device < 0) return HIPIFY_STATUS(NOT_INITIALIZED, invalid_handle);
  if (lda < matrices[0].rows || ldb < matrices[1].rows || ldc < m) return HIPIFY_INVALID;
  if ((m | n | k) > INT32_MAX) return HIPIFY_UNSUPPORTED;
  if (m == 0 || n == 0) return HIPIFY_OK;

  int previous;
  if (hipGetDevice(&previous) != hipSuccess || hipSetDevice(handle->device) != hipSuccess)
    return HIPIFY_STATUS(INTERNAL_ERROR, internal_error);
  HIPIFY_HANDLE blas;
  HIPIFY_RESULT status = HIPIFY_THEIRS(Create, create_handle)(&blas);
  if (status == HIPIFY_OK) {
    status = HIPIFY_OURS(XtMultiply)(blas, transa, transb, k, alpha, beta, matrices, type, size);
    for (int i = 0; i < 3; ++i) (void)hipFree(matrices[i].copy);
    (void)HIPIFY_THEIRS(Destroy, destroy_handle)(blas);
  }
  (void)hipSetDevice(previous);
  return status;
}

#define HIPIFY_DEFINE(name, Element, type)                                                                            \
  static inline HIPIFY_RESULT HIPIFY_OURS(name)(hipifyBlasXtHandle_t handle, HIPIFY_OPERATION transa,                 \
                                                HIPIFY_OPERATION transb, size_t m, size_t n, size_t k,                \
                                                const Element* alpha, const Element* a, size_t lda, const Element* b, \
                                                size_t ldb, const Element* beta, Element* c, size_t ldc) {            \
    return HIPIFY_OURS(XtGemm)(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, type,            \
                               sizeof(Element));                                                                      \
  }
HIPIFY_DEFINE(XtSgemm, float, HIP_R_32F)
HIPIFY_DEFINE(XtDgemm, double, HIP_R_64F)
HIPIFY_DEFINE(XtCgemm, hipComplex, HIP_C_32F)
HIPIFY_DEFINE(XtZgemm, hipDoubleComplex, HIP_C_64F)
#undef HIPIFY_DEFINE
