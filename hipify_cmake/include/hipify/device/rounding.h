// Arithmetic with a stated rounding. HIP lacks the directed modes, lets the compiler fuse __fmul_rn with
// __fadd_rn, and only approximates __fsqrt_rn.
#ifndef HIPIFY_DEVICE_ROUNDING_H
#define HIPIFY_DEVICE_ROUNDING_H

#include <hipify/common/tools.h>

namespace hipify {
namespace rounded {

// Moves the nearest result to its neighbour where the mode asks for that. Only the sign of `error`, the exact
// result minus `nearest`, counts; it is NaN where an operand was not finite.
template <class T, class Error>
HIPIFY_DEVICE T direct(Round mode, T nearest, Error error) {
  const bool up = mode == Round::ru || (mode == Round::rz && __builtin_signbit(nearest));
  if (mode == Round::rn || !(up ? error > 0 : error < 0)) return nearest;
  using Bits = typename std::conditional<sizeof(T) == 4, unsigned, unsigned long long>::type;
  const bool away_from_zero = up != static_cast<bool>(__builtin_signbit(nearest));
  return bit_cast<T>(bit_cast<Bits>(nearest) + (away_from_zero ? 1 : ~Bits{0}));
}

template <class T>
HIPIFY_DEVICE T error_of_sum(T a, T b) {
  HIPIFY_ROUND_EACH_STEP
  return fabs(a) < fabs(b) ? a - (a + b - b) : b - (a + b - a);
}

template <class T>
HIPIFY_DEVICE T add(Round mode, T a, T b) {
  HIPIFY_ROUND_EACH_STEP
  // Rounding down, an exact zero is negative unless both terms are +0.
  if (mode == Round::rd && a + b == 0) return __builtin_signbit(a) || __builtin_signbit(b) ? T(-0.0) : T(0.0);
  return direct(mode, a + b, error_of_sum(a, b));
}

// The residuals below are taken on mantissas, where they cannot underflow.
template <class T>
HIPIFY_DEVICE T multiply(Round mode, T a, T b) {
  HIPIFY_ROUND_EACH_STEP
  int a_exponent, b_exponent;
  const T x = frexp(a, &a_exponent), y = frexp(b, &b_exponent), product = a * b;
  return direct(mode, product, fma(x, y, -ldexp(product, -a_exponent - b_exponent)));
}

template <class T>
HIPIFY_DEVICE T divide(Round mode, T a, T b) {
  HIPIFY_ROUND_EACH_STEP
  int a_exponent, b_exponent;
  const T x = frexp(a, &a_exponent), y = frexp(b, &b_exponent), quotient = a / b;
  const T residual = fma(-ldexp(quotient, b_exponent - a_exponent), y, x);
  return direct(mode, quotient, y < 0 ? -residual : residual);
}

// Whether clang rounds a float's square root correctly depends on its version; a double has bits to spare.
template <class T>
HIPIFY_DEVICE T square_root(Round mode, T a) {
  int exponent;
  frexp(a, &exponent);
  const T root = sqrt(static_cast<double>(a)), scaled = ldexp(root, -(exponent / 2));
  return direct(mode, root, fma(-scaled, scaled, ldexp(a, -(exponent / 2 * 2))));
}

// The product of two floats is exact as a double.
HIPIFY_YIELDING HIPIFY_DEVICE float multiply_add(Round mode, float a, float b, float c) {
  HIPIFY_ROUND_EACH_STEP
  const double product = static_cast<double>(a) * b, sum = product + c;
  if (sum == 0) return static_cast<float>(add<double>(mode, product, c));
  const float nearest = __builtin_fmaf(a, b, c);
  return direct(mode, nearest, sum - nearest + error_of_sum<double>(product, c));
}

// Saturates, and gives the sign bit for NaN. HIP casts, and no instruction saturates to 64 bits by itself.
template <class Integer>
HIPIFY_DEVICE Integer to_wide_integer(double whole) {
  constexpr Integer high = ~0ull >> (Integer(-1) < 0), low = ~high;
  if (whole != whole) return 1ull << 63;
  return whole <= double(low) ? low : whole >= double(high) ? high : static_cast<Integer>(whole);
}

}  // namespace rounded
}  // namespace hipify

#define HIPIFY_ROUNDED_AS(T, name, parameters, function, mode, ...)            \
  HIPIFY_YIELDING HIPIFY_DEVICE T name parameters {                            \
    return ::hipify::rounded::function<T>(::hipify::Round::mode, __VA_ARGS__); \
  }
#define HIPIFY_ROUNDED(T, prefix, mode)                                      \
  HIPIFY_ROUNDED_AS(T, prefix##add_##mode, (T a, T b), add, mode, a, b)      \
  HIPIFY_ROUNDED_AS(T, prefix##sub_##mode, (T a, T b), add, mode, a, -b)     \
  HIPIFY_ROUNDED_AS(T, prefix##mul_##mode, (T a, T b), multiply, mode, a, b) \
  HIPIFY_ROUNDED_AS(T, prefix##div_##mode, (T a, T b), divide, mode, a, b)   \
  HIPIFY_ROUNDED_AS(T, prefix##rcp_##mode, (T a), divide, mode, 1, a)        \
  HIPIFY_ROUNDED_AS(T, prefix##sqrt_##mode, (T a), square_root, mode, a)
#define HIPIFY_DIRECTED(mode)       \
  HIPIFY_ROUNDED(float, __f, mode)  \
  HIPIFY_ROUNDED(double, __d, mode) \
  HIPIFY_ROUNDED_AS(float, __fmaf_##mode, (float a, float b, float c), multiply_add, mode, a, b, c)
HIPIFY_DIRECTED(rz)
HIPIFY_DIRECTED(rd)
HIPIFY_DIRECTED(ru)
#undef HIPIFY_ROUNDED_AS
#undef HIPIFY_ROUNDED
#undef HIPIFY_DIRECTED

#define HIPIFY_UNFUSED(T, name, operator)          \
  HIPIFY_YIELDING HIPIFY_DEVICE T name(T a, T b) { \
    HIPIFY_ROUND_EACH_STEP                         \
    return a operator b;                           \
  }
HIPIFY_UNFUSED(float, hipify__fadd_rn, +)
HIPIFY_UNFUSED(float, hipify__fsub_rn, -)
HIPIFY_UNFUSED(float, hipify__fmul_rn, *)
HIPIFY_UNFUSED(double, hipify__dadd_rn, +)
HIPIFY_UNFUSED(double, hipify__dsub_rn, -)
HIPIFY_UNFUSED(double, hipify__dmul_rn, *)
#undef HIPIFY_UNFUSED

HIPIFY_YIELDING HIPIFY_DEVICE float hipify__fsqrt_rn(float x) {
  return ::hipify::rounded::square_root(::hipify::Round::rn, x);
}
HIPIFY_YIELDING HIPIFY_DEVICE float hipify__frsqrt_rn(float x) { return 1 / sqrt(static_cast<double>(x)); }

#define HIPIFY_TO_WIDE(T, word, Integer, mode, round)                         \
  HIPIFY_YIELDING HIPIFY_DEVICE Integer hipify__##T##2##word##_##mode(T x) {  \
    return ::hipify::rounded::to_wide_integer<Integer>(__builtin_##round(x)); \
  }
#define HIPIFY_IN_MODE(...)                                   \
  HIPIFY_TO_WIDE(float, ll, long long, __VA_ARGS__)           \
  HIPIFY_TO_WIDE(float, ull, unsigned long long, __VA_ARGS__) \
  HIPIFY_TO_WIDE(double, ll, long long, __VA_ARGS__)          \
  HIPIFY_TO_WIDE(double, ull, unsigned long long, __VA_ARGS__)
HIPIFY_IN_MODE(rn, rint)
HIPIFY_IN_MODE(rz, trunc)
HIPIFY_IN_MODE(rd, floor)
HIPIFY_IN_MODE(ru, ceil)
#undef HIPIFY_TO_WIDE
#undef HIPIFY_IN_MODE

// NaN becomes 0, where HIP keeps it.
HIPIFY_YIELDING HIPIFY_DEVICE float hipify__saturatef(float x) { return x > 0 ? x < 1 ? x : 1 : 0; }

#endif
