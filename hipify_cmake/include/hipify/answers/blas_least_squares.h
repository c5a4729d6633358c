// cuBLAS lets the caller of gelsBatched go without a result for each problem. hipBLAS needs room for them.
#ifndef HIPIFY_ANSWERS_BLAS_LEAST_SQUARES_H
#define HIPIFY_ANSWERS_BLAS_LEAST_SQUARES_H

// hipFree waits for the work that writes there.
#define HIPIFY_DEFINE(P, Element)                                                                            \
  static inline hipblasStatus_t hipifyBlas##P##gelsBatched(                                                  \
      hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, Element* const a[], int lda, \
      Element* const c[], int ldc, int* info, int* results, int batches) {                                   \
    void* room = NULL;                                                                                       \
    hipblasStatus_t status;                                                                                  \
    if (!results && batches > 0 && hipMalloc(&room, batches * sizeof(int)) != hipSuccess)                    \
      return HIPBLAS_STATUS_ALLOC_FAILED;                                                                    \
    status = HIPIFY_BLAS(hipblas##P##gelsBatched)(handle, trans, m, n, nrhs, a, lda, c, ldc, info,           \
                                                  room ? (int*)room : results, batches);                     \
    if (room) (void)hipFree(room);                                                                           \
    return status;                                                                                           \
  }
HIPIFY_DEFINE(S, float)
HIPIFY_DEFINE(D, double)
HIPIFY_DEFINE(C, hipComplex)
HIPIFY_DEFINE(Z, hipDoubleComplex)
#undef HIPIFY_DEFINE

#endif
