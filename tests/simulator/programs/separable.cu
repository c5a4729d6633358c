#include "buffers.h"

extern __device__ int offset;
__device__ int sum_of_warp(int value);

__global__ void sum(int* out) { out[threadIdx.x] = sum_of_warp(threadIdx.x) + offset; }

CASE(functions_and_variables_of_another_unit) {
  int* out = zeroed(64);
  sum<<<1, 64>>>(out);
  HOLDS(fetched(out) == 10496 && fetched(out + 63) == 11520);
}
