#include "saxpy.h"

__global__ void saxpy_kernel(float a, const float* x, float* y, std::size_t count) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) y[i] += a * x[i];
}

cudaError_t saxpy(float a, const float* x, float* y, std::size_t count) {
  if (count == 0) return cudaSuccess;
  constexpr unsigned threads = 256;
  const std::size_t bytes = count * sizeof(float);
  float* both = nullptr;
  cudaError_t status = cudaMalloc(&both, 2 * bytes);
  if (status == cudaSuccess) status = cudaMemcpy(both, x, bytes, cudaMemcpyHostToDevice);
  if (status == cudaSuccess) status = cudaMemcpy(both + count, y, bytes, cudaMemcpyHostToDevice);
  if (status == cudaSuccess) {
    saxpy_kernel<<<(count + threads - 1) / threads, threads>>>(a, both, both + count, count);
    status = cudaGetLastError();
  }
  if (status == cudaSuccess) status = cudaMemcpy(y, both + count, bytes, cudaMemcpyDeviceToHost);
  cudaFree(both);
  return status;
}
