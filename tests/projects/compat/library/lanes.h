// A public header, which a consumer that is not translated includes.
#pragma once
#include <cuda_runtime.h>

inline void CUDART_CB do_nothing(void*) {}
constexpr int kRuntimeVersion = CUDART_VERSION;

#ifdef __CUDACC__
inline __device__ float sum_of_warp(float value) {
  for (int step = warpSize / 2; step > 0; step /= 2) value += __shfl_xor_sync(0xffffffff, value, step);
  __syncwarp();
  return value;
}
#endif
