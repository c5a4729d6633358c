#include <cuda.h>
#include <cuda_runtime.h>

struct __align__(16) Parameters {
  float scale[4];
};
struct __builtin_align__(8) Pair {
  int first, second;
};
static_assert(alignof(Parameters) == 16 && alignof(Pair) == 8, "");

__device__ __noinline__ float first_scale(const Parameters& parameters) { return parameters.scale[0]; }
__device__ __inline_hint__ float twice(float x) {
#pragma unroll
  x *= 2;
  return __prof_trigger(1), __tanhf(__fmaf_ieee_rn(x, x, __nv_bswap32(1)));
}
static __device__ __forceinline__ float thrice(float x) { return 3 * x; }
__attribute__((__noinline__)) void out_of_line() {}

__global__ void __launch_bounds__(128, 2) scale(const __grid_constant__ Parameters parameters, float* __restrict__ out) {
  __builtin_assume(out != nullptr);
  *out = twice(thrice(first_scale(parameters)));
}
template <int A, int B>
struct Product {
  static constexpr int value = A * B;
};
template <int Warps>
__global__ void __launch_bounds__(Product<Warps, 32>::value, Product<1, 2>::value) sized() {}
template __global__ void sized<4>();
__global__ void __maxnreg__(64) bounded(__grid_constant__ const Pair pair, int* out) { *out = pair.first; }

static void CUDART_CB finished(cudaStream_t, cudaError_t, void*) {}
static void CUDART_CB on_host(void*) {}
static void CUDA_CB on_driver(CUstream, CUresult, void*) {}
typedef cudaError_t(CUDARTAPI* Synchronise)(void);

void add_callbacks(cudaStream_t stream, Synchronise) {
  cudaStreamAddCallback(stream, finished, nullptr, 0);
  cudaLaunchHostFunc(stream, on_host, nullptr);
  (void)on_driver;
}
