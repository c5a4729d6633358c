#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cstdint>
template <typename T> static __host__ __device__ __forceinline__ const T& max(const T& a, const T& b) { return a < b ? b : a; }
template <class A, class B> __device__ auto min(A a, B b, A c) -> A { return a; }
static __device__ float atomicMin(float* const address, const float value) { return *address = value; }
__device__ __forceinline__ double atomicMax(double* address, double value);
__device__ __forceinline__ double atomicMax(double* address, double value) { return *address = value; }
__device__ inline int64_t atomicAdd(int64_t* address, int64_t value) { return atomicAdd((unsigned long long*)address, (unsigned long long)value); }
__device__ inline unsigned long atomicCAS(unsigned long* a, unsigned long b, unsigned long c) { return atomicCAS((unsigned long long*)a, b, c); }
__device__ inline float atomicSub(float* a, float b) { return atomicAdd(a, -b); }
__device__ inline float unsafeAtomicAdd(float* a, float b) { return atomicAdd(a, b); }
__device__ inline float atomicMax_block(float* a, float b) { return *a = b; }
__device__ inline double atomicExch(double* a, double b) { return *a = b; }
__device__ inline float atomicMin_system(float* a, float b) { return *a = b; }
__device__ inline unsigned __lanemask_lt() { return (1u << (threadIdx.x & 31)) - 1; }
__device__ inline unsigned __bitextract_u32(unsigned a, unsigned b, unsigned c) { return a >> b & c; }
__host__ __device__ inline float3 operator-(const float3& a) { return make_float3(-a.x, -a.y, -a.z); }
__host__ __device__ inline bool operator==(int2 a, int2 b) { return a.x == b.x; }
__host__ __device__ inline bool operator!=(const float3& a, const float3& b) { return a.x != b.x; }
__host__ __device__ inline uint2 operator^(uint2 a, uint2 b) { return make_uint2(a.x ^ b.x, a.y ^ b.y); }
__host__ __device__ inline void operator^=(uint2& a, uint2 b) { a = a ^ b; }
__host__ __device__ inline uint2 operator~(uint2 a) { return make_uint2(~a.x, ~a.y); }
__host__ __device__ inline int2 operator%(int2 a, int2 b) { return make_int2(a.x % b.x, a.y % b.y); }
__host__ __device__ inline int2 operator>>(int2 a, int b) { return make_int2(a.x >> b, a.y >> b); }
__host__ __device__ inline int2& operator++(int2& a) { ++a.x; return a; }
inline __host__ __device__ auto operator*(float3 const& a, float3 const& b) -> float3 { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline __host__ __device__ float3 operator*(float s, float3 b) { return {s * b.x, s * b.y, s * b.z}; }
inline __host__ __device__ void operator+=(float3& a, float b) { a.x += b; }
template <class V> __device__ V operator+(const V& a, const float4& b) { return a; }
namespace math { __device__ inline float2 operator/(float2 a, float2 b) { return {a.x / b.y, a.y}; } __device__ float2 f(float2 a) { return a / a; } }
__device__ inline __half max(__half a, __half b) { return __hgt(a, b) ? a : b; }
__device__ inline __half abs(__half a) { return __habs(a); }
__device__ inline __half sqrt(__half a) { return hsqrt(a); }
__device__ inline float2 make_float2(float s) { return make_float2(s, s); }
__device__ inline float lerp(float a, float b, float t) { return a + t * (b - a); }
typedef unsigned char uchar; typedef unsigned long long ullong;
__global__ void use(short* s, float* f, double* d, int64_t* l, float3* v, int2* i, uint2* u, float4* q, __half* h) {
  *s = max(s[0], s[1]) + min(1, 2.f, 3);
  atomicMin(f, 1.f); atomicMax(d, 1.0); atomicAdd(l, int64_t(1)); atomicCAS((unsigned long*)l, 1ul, 2ul); atomicSub(f, 1.f); unsafeAtomicAdd(f, 1.f);
  atomicMax_block(f, 1.f); atomicExch(d, 1.0); atomicMin_system(f, 1.f);
  *s = __lanemask_lt() + __bitextract_u32(1, 2, 3) + (i[0] == i[1]) + (v[0] != v[1]) + lerp(1.f, 2.f, 3.f);
  *v = -(2 * (v[0] * v[1])); *v += 1; u[0] ^= ~(u[1] ^ u[2]); *i = (i[0] % i[1]) >> 1; ++*i; *q = q[0] + q[1];
  *h = max(abs(h[0]), sqrt(h[1]));
}
