#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <type_traits>

__device__ int twice(int x) { return 2 * x; }
struct Halve { __device__ float operator()(int x) const { return x * 0.5f; } };
void ask() {
  decltype(twice(1)) whole = 0;  // device-result-type
  typename std::result_of<Halve(int)>::type part = 0;  // device-result-type
}

template <class T> __device__ T early(T x) { return late(x); }  // declared-too-late
__device__ int late(int x) { return x; }
__global__ void order(int* x) { *x = early(*x); }

struct Holder {
  const float& value;
  __device__ Holder(int whole) : value(whole) {}  // reference-to-temporary
};

__device__ float mix(float a, float b) { return a + b; }
__device__ double mix(double a, double b) { return a + b; }
__global__ void blend(float* x) { *x = mix(*x, 0.5); }  // ambiguous-call

struct Key : int2 { __device__ operator int() const { return x; } };
__global__ void compare(Key* keys, int* out) { *out = keys[0] & keys[1]; }  // derived-vector
__global__ void scale(Key* keys, int* out) { *out = keys[0] * 2; }  // derived-vector

static_assert(std::is_same<decltype(char2::x), signed char>::value, "");  // char-vector
CUdeviceptr mask() { return ~CUdeviceptr(255); }  // address-arithmetic

__global__ void unpack(float2* p) { auto [x, y] = *p; p->x = x + y; }  // vector-members 5 6
constexpr int2 size{1, 2};
constexpr int height = size.y;  // vector-members 5 6
struct Box { float3 low, high; };
Box unit = {0, 0, 0, 1, 1, 1};  // vector-array-braces
template <class Vector> struct List { void add(Vector); };
void extend(List<float4> list) { list.add({1, 2}); }  // vector-short-braces

__global__ void sample(unsigned long long texture, float* out) {
  *out = tex1Dfetch<float>(texture, 0);  // texture-as-integer
}
unsigned long long keep(cudaSurfaceObject_t surface) { return surface; }  // texture-as-integer

__global__ void bits(__half2_raw* raw, int* out) { *out = raw->x >> 1; }  // half-raw-members 6 7

template <class Body> constexpr bool is_on_device = __nv_is_extended_device_lambda_closure_type(Body);  // lambda-trait

int unknown = not_declared;  // compile-error
