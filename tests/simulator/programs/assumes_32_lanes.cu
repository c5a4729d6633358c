// The negative control. It is built with WARP_SIZE NATIVE, and so is wrong on 64 lanes.
#include "buffers.h"

__global__ void sum_of_block(int* sum) {
  int value = threadIdx.x;
  for (int step = 16; step; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  if (threadIdx.x % warpSize == 0) atomicAdd(sum, value);
}

CASE(sums_a_block) {
  int* sum = zeroed();
  sum_of_block<<<1, 128>>>(sum);
  HOLDS(fetched(sum) == 127 * 64);
}
