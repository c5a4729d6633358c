#include <algorithm>
#include <cmath>
#include <cstdint>
#include <type_traits>

#define GIVES(T, call) static_assert(std::is_same<decltype(call), T>::value, #call)

__host__ __device__ void types_of_results(int i, unsigned u, long long l, size_t n, float f, double d, short s) {
  GIVES(int, min(i, i));
  GIVES(int, max(s, i));
  GIVES(unsigned, min(i, u));
  GIVES(unsigned, max(u, u));
  GIVES(long long, max(l, l));
  GIVES(size_t, min(n, n));
  GIVES(size_t, min(n, long(i)));
  GIVES(float, max(f, f));
  GIVES(double, min(f, d));
  GIVES(double, ::max(d, f));
  GIVES(float, sqrt(f));
  GIVES(float, rsqrt(f));
  GIVES(double, rsqrt(d));
  GIVES(float, abs(f));
  GIVES(long long, abs(l));
  GIVES(float, exp10(f));
  GIVES(float, sinpi(f));
  GIVES(float, erfinv(f));
  GIVES(float, normcdf(f));
  GIVES(float, pow(f, f));
  GIVES(double, pow(d, i));
  GIVES(float, copysign(f, f));
  GIVES(double, fmax(f, d));
}

__global__ void mixed(float* out, int64_t count, uint8_t byte) {
  float sine, cosine;
  sincos(*out, &sine, &cosine), sincospi(*out, &sine, &cosine), __sincosf(*out, &sine, &cosine);
  *out = pow(*out, 2) + pow(2, *out) + sqrtf(threadIdx.x) + min(threadIdx.x, 7) + max(blockDim.x, warpSize) +
         min(count, int64_t{4}) + max(byte, 3) + isnan(*out) + std::isinf(*out) + signbit(*out) + fdividef(1, 2) +
         norm3df(1, 2, 3) + rhypotf(1, 2) + __saturatef(sine) + __float2int_rd(cosine) + __int2float_ru(byte);
}

namespace with_std {
using namespace std;
size_t clamp_size(size_t a, size_t b) { return min(max(a, size_t{1}), b); }
__device__ float clamp_float(float a) { return min(max(a, 0.f), 1.f); }
}  // namespace with_std

float on_host(float x, int i, unsigned u) { return rsqrtf(x) + min(x, 0.5f) + max(i, u) + umin(u, 3) + llmax(i, 2); }
