#include <c10/cuda/CUDAException.h>

#include "scale.h"

__global__ void scale_kernel(float* values) { values[threadIdx.x] *= FACTOR; }

int factor_of_kernel() { return FACTOR; }

void scale(float* values, cudaStream_t stream) {
  scale_kernel<<<1, 32, 0, stream>>>(values);
  C10_CUDA_KERNEL_LAUNCH_CHECK();
}
