__global__ void warp_sum(float* values) {
  float sum = values[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  values[threadIdx.x] = sum;
}

template <typename T>
__device__ T min(T a, T b) {
  return a < b ? a : b;
}

__global__ void own_minimum(short* values) { values[0] = min(values[1], values[2]); }

#ifdef __CUDA_ARCH__
__device__ static void add(float* sum, float value) { atomicAdd(sum, value); }
#endif

template <typename T>
__global__ void device_only_helper(T* values) {
  add(values, values[1]);
}
template __global__ void device_only_helper(float*);

__global__ void warp_swap(volatile float* values) {
  const float other = values[threadIdx.x ^ 1];
  __syncwarp();
  values[threadIdx.x] = other;
}
