#include "cuda/cuda_kernel.h"

__global__ void scale(float* data, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) data[index] *= 2;
}

static cudaError_t run(float* data, int count, cudaStream_t stream) {
  scale<<<(count + CUDA_BLOCK_SIZE - 1) / CUDA_BLOCK_SIZE, CUDA_BLOCK_SIZE, 0, stream>>>(data, count);
  return cudaGetLastError();
}

cuda::CudaKernel cuda::scale_kernel() { return {"@TITLE@", run}; }
