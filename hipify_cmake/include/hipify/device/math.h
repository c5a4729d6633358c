// Mathematical functions that CUDA also has on the host, and the float overloads of those that C lacks.
#ifndef HIPIFY_DEVICE_MATH_H
#define HIPIFY_DEVICE_MATH_H

#include <hipify/common/tools.h>

namespace hipify {
namespace host {
constexpr long double kPi = 3.14159265358979323846264338327950288L;

// sin(pi * (x + quarters / 2)), reduced first so that multiples of one half are exact.
inline double sin_pi(double x, int quarters) {
  int turns = 0;
  const long double angle = __builtin_remquol(x, 0.5L, &turns) * kPi;
  const int quadrant = (turns + quarters) & 3;
  const long double value = quadrant & 1 ? __builtin_cosl(angle) : __builtin_sinl(angle);
  if (value == 0) return quarters ? 0.0 : __builtin_copysign(0.0, x);
  return quadrant & 2 ? -value : value;
}

// Newton's method on log(erfc), which is concave, so that it converges from the upper bound.
inline long double inverse_erfc(long double y) {
  if (!(y > 0 && y < 2)) return y == 0 ? __builtin_inf() : y == 2 ? -__builtin_inf() : __builtin_nan("");
  if (y > 1) return -inverse_erfc(2 - y);
  long double x = __builtin_sqrtl(-__builtin_logl(y));
  for (int step = 0; step < 8; ++step) {
    const long double value = __builtin_erfcl(x);
    x += __builtin_logl(value / y) * value * __builtin_expl(x * x) * __builtin_sqrtl(kPi) / 2;
  }
  return x;
}

// Near 0, 1 - y loses y's digits, which one step on erf itself brings back.
inline long double inverse_erf(long double y) {
  const long double x = __builtin_copysignl(inverse_erfc(1 - __builtin_fabsl(y)), y);
  return __builtin_fabsl(y) < 0.5 ? x - (__builtin_erfl(x) - y) * __builtin_expl(x * x) * __builtin_sqrtl(kPi) / 2 : x;
}

// Beyond 100, erfc underflows, and the asymptotic series is exact to a double.
inline long double scaled_erfc(long double x) {
  const long double t = 1 / (2 * x * x);
  if (x > 100) return (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (x * __builtin_sqrtl(kPi));
  return __builtin_expl(x * x) * __builtin_erfcl(x);
}
}  // namespace host
}  // namespace hipify

#define HIPIFY_FLOAT_OVERLOAD(name)                                                                            \
  template <class T, class... Empty, ::hipify::If<std::is_same<T, float>::value && sizeof...(Empty) == 0> = 0> \
  HIPIFY_HOST_DEVICE float name(T x, Empty...) {                                                               \
    return name##f(x);                                                                                         \
  }
#define HIPIFY_ON_HOST(name, ...)                                         \
  HIPIFY_YIELDING __host__ double name(double x) { return __VA_ARGS__; }  \
  HIPIFY_YIELDING __host__ float name##f(float x) { return __VA_ARGS__; } \
  HIPIFY_FLOAT_OVERLOAD(name)
HIPIFY_ON_HOST(rsqrt, 1 / __builtin_sqrtl(x))
HIPIFY_ON_HOST(rcbrt, 1 / __builtin_cbrtl(x))
HIPIFY_ON_HOST(sinpi, ::hipify::host::sin_pi(x, 0))
HIPIFY_ON_HOST(cospi, ::hipify::host::sin_pi(x, 1))
HIPIFY_ON_HOST(erfinv, ::hipify::host::inverse_erf(x))
HIPIFY_ON_HOST(erfcinv, ::hipify::host::inverse_erfc(x))
HIPIFY_ON_HOST(erfcx, ::hipify::host::scaled_erfc(x))
HIPIFY_ON_HOST(normcdf, __builtin_erfcl(-x / __builtin_sqrtl(2)) / 2)
HIPIFY_ON_HOST(normcdfinv, -__builtin_sqrtl(2) * ::hipify::host::inverse_erfc(2.0L * x))
HIPIFY_FLOAT_OVERLOAD(exp10)
#undef HIPIFY_ON_HOST
#undef HIPIFY_FLOAT_OVERLOAD

HIPIFY_YIELDING __host__ void sincospi(double x, double* sine, double* cosine) { *sine = sinpi(x), *cosine = cospi(x); }
HIPIFY_YIELDING __host__ void sincospif(float x, float* sine, float* cosine) { *sine = sinpif(x), *cosine = cospif(x); }
HIPIFY_YIELDING HIPIFY_HOST_DEVICE void sincospi(float x, float* sine, float* cosine) { sincospif(x, sine, cosine); }
HIPIFY_YIELDING HIPIFY_HOST_DEVICE void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }

#endif
