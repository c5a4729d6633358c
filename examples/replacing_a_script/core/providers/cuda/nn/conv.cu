#include "cuda/cuda_kernel.h"

__global__ void conv(float* data) { data[0] += data[1]; }

static cudaError_t run(float* data, int, cudaStream_t stream) {
  cudaCtxResetPersistingL2Cache();  // HIP has no such call, so AMD gets a hand-written file.
  conv<<<1, 1, 0, stream>>>(data);
  return cudaGetLastError();
}

cuda::CudaKernel cuda::conv_kernel() { return {"@TITLE@", run}; }
