// Each kernel twice: as CUDA has it, and as one would write it for a wavefront of 32 lanes in HIP.
#define KERNEL(name, T, ...)                              \
  extern "C" __global__ void name(T* values, int given) { \
    T v = values[threadIdx.x];                            \
    __VA_ARGS__;                                          \
    values[threadIdx.x] = v;                              \
  }
#define FULL 0xffffffff

KERNEL(cuda_broadcast, float, v = __shfl_sync(FULL, v, 0))
KERNEL(cuda_gather, int, v = __shfl_sync(FULL, v, v))
KERNEL(cuda_gather_in_segments, int, v = __shfl_sync(FULL, v, given, 8))
KERNEL(cuda_up, double, v = __shfl_up_sync(FULL, v, 1))
KERNEL(cuda_up_by_any, int, v = __shfl_up_sync(FULL, v, given))
KERNEL(cuda_down_by_any, int, v = __shfl_down_sync(FULL, v, given))
KERNEL(cuda_xor_by_any, int, v = __shfl_xor_sync(FULL, v, given))
KERNEL(cuda_sum, float, for (int d = warpSize / 2; d > 0; d /= 2) v += __shfl_down_sync(FULL, v, d))
KERNEL(cuda_butterfly, float, for (int d = 16; d > 0; d /= 2) v += __shfl_xor_sync(FULL, v, d))
KERNEL(cuda_ballot, unsigned, v = __ballot_sync(FULL, v > 3))
KERNEL(cuda_any, int, v = __any_sync(FULL, v > 3))
KERNEL(cuda_all, int, v = __all_sync(FULL, v > 3))
KERNEL(cuda_active, unsigned, v += __activemask())
KERNEL(cuda_sync, int, __syncwarp(), v += threadIdx.x % warpSize)
KERNEL(cuda_dots, int, v = __dp4a(v, given, __dp4a(v, given + 1, 0)))

// NVIDIA reads five bits of a distance, so one that is not known takes `% 32` here.
// hipify: off
KERNEL(hip_broadcast, float, v = __shfl(v, 0))
KERNEL(hip_gather, int, v = __shfl(v, v))
KERNEL(hip_gather_in_segments, int, v = __shfl(v, given, 8))
KERNEL(hip_up, double, v = __shfl_up(v, 1))
KERNEL(hip_up_by_any, int, v = __shfl_up(v, given % 32u))
KERNEL(hip_down_by_any, int, v = __shfl_down(v, given % 32u))
KERNEL(hip_xor_by_any, int, v = __shfl_xor(v, given))
KERNEL(hip_sum, float, for (int d = warpSize / 2; d > 0; d /= 2) v += __shfl_down(v, d))
KERNEL(hip_butterfly, float, for (int d = 16; d > 0; d /= 2) v += __shfl_xor(v, d))
KERNEL(hip_ballot, unsigned, v = __ballot(v > 3))
KERNEL(hip_any, int, v = __any(v > 3))
KERNEL(hip_all, int, v = __all(v > 3))
KERNEL(hip_active, unsigned, v += __ballot(1))
KERNEL(hip_sync, int, __builtin_amdgcn_wave_barrier(), v += threadIdx.x % warpSize)
KERNEL(hip_dots, int, v = __builtin_amdgcn_sdot4(v, given, __builtin_amdgcn_sdot4(v, given + 1, 0, false), false))
// hipify: on
