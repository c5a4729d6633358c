// cuBLAS multiplies int8 matrices into floats, and ROCm does not.
#include <cublas_v2.h>
#include <cuda_runtime.h>

#include <cstdio>

int main() {
  const int n = 16;
  const float one = 1, zero = 0;
  signed char* a;
  float* c;
  cudaMallocManaged(&a, n * n), cudaMallocManaged(&c, n * n * sizeof *c);
  for (int i = 0; i < n * n; ++i) a[i] = i % 7 - 3, c[i] = 0;
  cublasHandle_t blas;
  cublasCreate(&blas);
  const cublasStatus_t status = cublasGemmEx(blas, CUBLAS_OP_T, CUBLAS_OP_N, n, n, n, &one, a, CUDA_R_8I, n, a, CUDA_R_8I,
                                             n, &zero, c, CUDA_R_32F, n, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  cudaDeviceSynchronize();
  std::printf("failed %d, first %g\n", status != CUBLAS_STATUS_SUCCESS, c[0]);
}
