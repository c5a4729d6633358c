#include "sum.h"

extern __device__ int weighted(int value);

__global__ void sum_first_warp(int* result) {
  int value = weighted(threadIdx.x);
  for (int step = warpSize / 2; step; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  if (threadIdx.x == 0) *result = value;
}

cudaError_t weighted_lanes(int* result, cudaStream_t stream) {
  sum_first_warp<<<1, 64, 0, stream>>>(result);
  return cudaStreamSynchronize(stream);
}
