#include <cublas_v2.h>

#define RETURN_IF_FAILED(call)                          \
  do {                                                  \
    const cublasStatus_t status = call;                 \
    if (status != CUBLAS_STATUS_SUCCESS) return status; \
  } while (0)

cublasStatus_t scale(cublasHandle_t handle, int n, cuComplex* x) {
  const cuComplex i = make_cuComplex(0, 1);
  RETURN_IF_FAILED(cublasCscal(handle, n, &i, x, 1));
  return cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, 1, 0, &i, x, CUDA_C_32F, 1, x, CUDA_C_32F, 1, &i, x,
                      CUDA_C_32F, 1, CUDA_C_32F, CUBLAS_GEMM_DEFAULT);
}
