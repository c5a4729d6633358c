#include "value.h"

__global__ void fill_kernel(float* values) { values[threadIdx.x] = VALUE; }

cudaError_t fill(float* values, cudaStream_t stream) {
  fill_kernel<<<1, 32, 0, stream>>>(values);
  return cudaGetLastError();
}
