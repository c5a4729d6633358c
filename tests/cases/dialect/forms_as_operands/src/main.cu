#include <cinttypes>
#include <cstdio>
#include <utility>
#include <vector>
#include <cuda.h>
#define LAUNCH(kernel, ...) kernel << <{1, 1}, {32}>> >(__VA_ARGS__)
struct Index { __device__ Index(uint3 i) : at(i), size(blockDim) {} uint3 at; dim3 size; };
template <class T> __device__ unsigned first(const T& v) { return v.x; }
__device__ uint3 mine() { return threadIdx; }
__device__ dim3 whole() { return {gridDim}; }
__device__ int by_pointer(const uint3* p) { return p->x; }
__device__ int defaulted(uint3 i = threadIdx) { return i.x; }
__device__ uint3 operator+(uint3 a, uint3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__device__ uint3 operator*(uint3 a, dim3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
#define GLOBAL_INDEX (blockIdx * blockDim + threadIdx)
#define FLAT(v) flat(v)
__device__ int flat(uint3 v) { return v.x; }
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600
template <class T> __device__ T twice(T x) { return x + x; }
#endif
#ifdef __CUDA_ARCH__
template <class T> __device__ int other_branch(T) { return 1; }
#endif
template <class T> __global__ void generic(T* p) { *p = twice(*p) + other_branch(*p); }
template <class T> struct Config { static constexpr int threads = 64; };
template <class A, class B> __global__ void __launch_bounds__((Config<std::pair<A, B>>::threads), Config<std::pair<A, B>>::threads / 32) bounded() {}
__global__ void use(int* n, float4* out) {
  auto copy = blockIdx; copy.x += 1;
  decltype(threadIdx) same = blockIdx;
  const uint3& bound = threadIdx;
  dim3 size(threadIdx), sum = blockIdx * blockDim + threadIdx;
  uint3 back = dim3(1, 2), cast = static_cast<uint3>(blockDim), global = GLOBAL_INDEX;
  back = size;
  *n = Index(threadIdx).at.x + first(threadIdx) + first<uint3>(blockIdx) + mine().x + whole().x + by_pointer(&bound) + defaulted() + FLAT(threadIdx) + copy.x + same.x + sum.x + cast.x + global.x;
  out[0] = {}; out[2] = float4{.y = 1}; out[3] = {.x = 1.f, .w = 2.f}; out[4] = (float4){.z = 1};
  *n += int2{1}.y + (*n ? int3{1, 2} : int3{}).z;
  __device__ volatile __shared__ int a; extern __device__ __shared__ float rest[];
  for (register int i = 0; i < 2; ++i) printf("%"PRIu64"\n", uint64_t(i + a + rest[0]));
}
static void CUDART_CB done(void*) {}
const char* name(const CUresult& r) { return "driver"; }
const char* name(const cudaError_t& e) { return "runtime"; }
void host(int* n, float4* out, cudaStream_t stream) {
  LAUNCH(use, n, out);
  generic<int> << < {1}, {1, 1, 1}, 0, stream >> > (n);
  bounded<int, std::vector<int>><<<dim3{}, {}>>>();
  (*use)<<<1, uint3{1, 1, 1}>>>(n, out);
  cudaLaunchHostFunc(stream, done, nullptr);
  std::vector<int3> list;
  list.resize(3, {1, 2});
  list.back() = {1, 2};
}
