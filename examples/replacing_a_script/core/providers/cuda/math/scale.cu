#include <nvToolsExtPayload.h>

#include "cuda/cuda_kernel.h"

__global__ void scale(float* data, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) data[index] *= 2;
}

static cudaError_t run(float* data, int count, cudaStream_t stream) {
  scale<<<(count + 255) / 256, 256, 0, stream>>>(data, count);
  return cudaGetLastError();
}

CudaKernel scale_kernel() { return {"@ORIGIN@", run}; }
