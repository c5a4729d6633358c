#include <cublas_v2.h>
#include <cuda_runtime.h>

#include <cstdio>

cudaError_t fill(float* values, cudaStream_t stream);

int main(int count, char**) {
  std::printf("CUDA %d\n", CUDART_VERSION);
  if (count == 1) return 0;
  float *values, sum;
  cublasHandle_t handle;
  return cudaMalloc(&values, 128) || fill(values, 0) || cublasCreate(&handle) || cublasSasum(handle, 32, values, 1, &sum);
}
