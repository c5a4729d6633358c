#include "cuda/cuda_kernel.h"

// Inline PTX has no translation, so AMD gets a hand-written file.
__global__ void conv(float* data) { asm("add.f32 %0, %0, %1;" : "+f"(data[0]) : "f"(data[1])); }

static cudaError_t run(float* data, int, cudaStream_t stream) {
  conv<<<1, 1, 0, stream>>>(data);
  return cudaGetLastError();
}

CudaKernel conv_kernel() { return {"conv", run}; }
