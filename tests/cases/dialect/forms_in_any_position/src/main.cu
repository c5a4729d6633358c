#include <array>
#include <optional>
#include <variant>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
struct Pairs { __half2 both; __nv_bfloat162 wide; };
__device__ int takes(uint3 index) { return index.x; }
__device__ int sized(dim3 size) { return size.x; }
template <class A, class B> struct Size { static constexpr int value = 64; };
typedef half2 Packed;

__global__ void __launch_bounds__(Size<int, int>::value) forms(Pairs* pairs, half2* out, __half a, __nv_bfloat16 b, int* n) {
  __half2 pair;
  pair = {a, a};
  Packed packed; packed = {a, a};
  out[1] = {a, a};
  *out = {a, a};
  *(out + 2) = {a, a};
  pairs->both = {a, a};
  pairs[1].wide = {b, b};
  auto& alias = out[3]; alias = {a, a};
  if (*n) pair = {}; else pair = {a, a};
  reinterpret_cast<half2*>(n)[0] = {a, a};
  pair = packed = {a, a};
  a = __half(b);
  b = static_cast<__nv_bfloat16>(a);
  a = (__half)b;

  __shared__ __device__ int first;
  static __shared__ volatile __device__ int second;
  int __device__ __shared__ third;
  register int kept = 1;
  const uint3 index = threadIdx, block{blockIdx};
  uint3 chosen = *n ? threadIdx : blockIdx;
  dim3 size = blockDim, from_index = threadIdx;
  uint3 from_size = gridDim;
  float4 empty{}, zeros = {}, named = {.x = 1, .y = 2};
  struct float2 elaborated = {1};
  const struct int2 constant = {1};
#pragma unroll
  *n = takes(threadIdx) + takes((blockIdx)) + sized(blockDim) + sized(threadIdx) + takes(gridDim) + first + second + third + kept +
       index.x + block.x + chosen.x + size.x + from_index.x + from_size.x + empty.x + zeros.x + named.x + elaborated.x + constant.x;
  std::array<int, 2> row{1, 2};
  *n += row.at(*n) + std::optional<int>(*n).value() + std::get<int>(std::variant<int, float>(*n));
}

__global__ void nothing() {}
void launch() {
  nothing<<<{}, {}>>>();
  nothing << <{1, 2}, /* threads */ {3} >> > ();
  nothing<<<{1}, 1, 0, {}>>>();
}
