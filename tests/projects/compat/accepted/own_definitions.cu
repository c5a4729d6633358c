// What projects define for themselves because some CUDA, or some HIP, lacks it.
#define __CUDA_NO_HALF_OPERATORS__
#include <cuda_fp16.h>

__device__ __half operator+(const __half& a, const __half& b) { return __hadd(a, b); }
template <typename T>
__device__ inline T min(T a, T b) {
  return a < b ? a : b;
}
template <class T>
__host__ __device__ const T& max(const T& a, const T& b) {
  return a < b ? b : a;
}
struct Rank {
  __host__ __device__ bool operator<(Rank) const { return true; }
};
Rank highest(Rank a, long b) { return max(b, b) + max(1.f, 2.f) ? max(a, a) : a; }

#if defined(__HIP_PLATFORM_AMD__) && HIP_VERSION_MAJOR < 7
__device__ inline void __syncwarp() { __builtin_amdgcn_wave_barrier(); }
__device__ inline void __syncwarp(unsigned) { __builtin_amdgcn_wave_barrier(); }
#endif

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
static __device__ double atomicAdd(double* address, double value) { return *address += value; }
#endif

static __device__ float atomicMin(float* address, float value) {
  return __int_as_float(atomicMin(reinterpret_cast<int*>(address), __float_as_int(value)));
}
static __device__ long atomicAdd(long* address, long value) {
  return atomicAdd(reinterpret_cast<unsigned long long*>(address), value);
}
static __device__ __half atomicMax(__half* address, __half value) { return *address = __hmax(*address, value); }
static __device__ float2 __shfl_xor_sync(unsigned mask, float2 value, int bits) {
  return {__shfl_xor_sync(mask, value.x, bits), __shfl_xor_sync(mask, value.y, bits)};
}
inline __host__ __device__ float3 min(float3 a, float3 b) { return {min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)}; }
template <class T>
__device__ T max(T a, T b, T c) {
  return max(a, max(b, c));
}

__global__ void use_own(float* f, double* d, long* l, __half* h, float2* pair, float3* point) {
  __syncwarp();
  __syncwarp(0xffffffff);
  atomicMin(f, max(1.f, 2.f, *f)), atomicAdd(d, 1.0), atomicAdd(l, 1L), atomicMax(h, *h);
  *pair = __shfl_xor_sync(~0u, *pair, 1);
  *h = *h + *h, *l = min(*l, *l) + max(1, 2) + min(*f, 1.0) + max(2u, 1u), min(Rank(), max(Rank(), Rank()));
  *point = min(point[0], point[1]);
}

// Only the device pass of nvcc needs to see this.
#ifdef __CUDA_ARCH__
static __device__ void add_to(float* sum, float value) { atomicAdd(sum, value + __CUDA_ARCH__); }
#endif
template <class T>
__global__ void use_hidden(T* sum) {
  add_to(sum, 1);
}
void launch_hidden(float* sum) { use_hidden<<<1, 1>>>(sum); }
