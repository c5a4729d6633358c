#include <cstdio>

// Each warp adds up the indices of its 32 threads.
__global__ void sum_each_warp(int* sums) {
  int value = threadIdx.x;
  for (int step = warpSize / 2; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  if (threadIdx.x % warpSize == 0) sums[threadIdx.x / warpSize] = value;
}

int main() {
  int* sums;
  if (cudaMallocManaged(&sums, 2 * sizeof(int)) != cudaSuccess) return 2;
  cudaCtxResetPersistingL2Cache();
  sum_each_warp<<<1, 64>>>(sums);
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  std::printf("The sums are %d and %d.\n", sums[0], sums[1]);
  return sums[0] == 496 && sums[1] == 1520 ? 0 : 1;
}
