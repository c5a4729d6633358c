__device__ int offset = 10000;

__device__ int sum_of_warp(int value) {
  for (int step = 16; step; step /= 2) value += __shfl_xor_sync(0xffffffff, value, step);
  return value;
}
