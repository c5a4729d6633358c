// Arithmetic on float, double, half and bfloat16.
#ifndef HIPIFY_PTX_REALS_H
#define HIPIFY_PTX_REALS_H

#include <hipify/half/format.h>
#include <hipify/ptx/registers.h>

namespace hipify {
namespace ptx {

// The first four, and the next four that round to whole numbers, are in the order of `Round`.
enum class Rounding { Rn, Rz, Rm, Rp, Rni, Rzi, Rmi, Rpi, Rna };
enum class Kind { Finite, Infinite, Number, Notanumber, Normal, Subnormal };

template <Rounding R>
constexpr Round kRound = static_cast<Round>(static_cast<int>(R) % 4);
template <class T>
constexpr Bits<T> kSign = Bits<T>{1} << (kBits<T> - 1);
template <class T>
constexpr Bits<T> kInfinity = static_cast<Bits<T>>(kIs<T, F64>   ? 0x7ffull << 52
                                                   : kIs<T, F32> ? 0x7f800000
                                                   : kIs<T, F16> ? 0x7c00
                                                                 : 0x7f80);

template <class T>
HIPIFY_DEVICE Bits<T> bits_of(T x) {
  return __builtin_bit_cast(Bits<T>, x);
}

// As a type that C++ computes with, and back.
template <class T>
HIPIFY_DEVICE auto widened(T x) {
  if constexpr (kIsHalf<T>)
    return T::to_float(x);
  else
    return x;
}

template <class T, class Wide>
HIPIFY_DEVICE T narrowed(Wide x) {
  if constexpr (kIsHalf<T>)
    return T::from_float(x);
  else
    return x;
}

template <bool Flushes, class T>
HIPIFY_DEVICE T flushed(T x) {
  if constexpr (Flushes && !kIsInteger<T>)
    return bits_of(x) & kInfinity<T> ? x : read<T>(U64{bits_of(x)} & kSign<T>);
  else
    return x;
}

template <bool Saturates, bool Relu, class T>
HIPIFY_DEVICE T finished(T x) {
  const auto wide = widened(x);
  if (Saturates) return wide > 0 ? wide < 1 ? x : narrowed<T>(1.0f) : T{};
  return Relu && wide <= 0 ? T{} : x;
}

// Applies a function to scalars, or to each half of pairs.
template <bool Flushes, class Function, class T, class... Others>
HIPIFY_DEVICE T on_each(Function function, T a, Others... others) {
  if constexpr (kIsPacked<T>)
    return T::of(on_each<Flushes>(function, a.low(), others.low()...),
                 on_each<Flushes>(function, a.high(), others.high()...));
  else
    return flushed<Flushes>(function(flushed<Flushes>(a), flushed<Flushes>(others)...));
}

HIPIFY_DEVICE F16 fused(Round, F16 a, F16 b, F16 c) {
  return bit_cast<F16>(__builtin_fmaf16(bit_cast<_Float16>(a), bit_cast<_Float16>(b), bit_cast<_Float16>(c)));
}

// An inexact sum is made odd, so that rounding it again gives what a single rounding would.
HIPIFY_DEVICE Bf16 fused(Round, Bf16 a, Bf16 b, Bf16 c) {
  HIPIFY_ROUND_EACH_STEP
  const double product = static_cast<double>(widened(a)) * widened(b), sum = product + widened(c);
  const double error = bits_of(sum) & 1 ? 0 : rounded::error_of_sum<double>(product, widened(c));
  return Bf16::from_float(narrow::sticky(rounded::direct(error > 0 ? Round::ru : Round::rd, sum, error)));
}

HIPIFY_DEVICE F32 fused(Round mode, F32 a, F32 b, F32 c) {
  return mode == Round::rn ? __builtin_fmaf(a, b, c) : rounded::multiply_add(mode, a, b, c);
}

// The error is found by Boldo and Muller's method, on mantissas, where nothing underflows.
HIPIFY_DEVICE F64 fused(Round mode, F64 a, F64 b, F64 c) {
  HIPIFY_ROUND_EACH_STEP
  const double nearest = __builtin_fma(a, b, c);
  if (mode == Round::rn || !__builtin_isfinite(a) || !__builtin_isfinite(b) || !__builtin_isfinite(c)) return nearest;
  if (a == 0 || b == 0) return rounded::add(mode, a * b, c);
  int a_exponent, b_exponent, c_exponent;
  const double x = frexp(a, &a_exponent), y = frexp(b, &b_exponent), mantissa = frexp(c, &c_exponent);
  const int exponent = a_exponent + b_exponent, far = 200;
  if (c != 0 && c_exponent - exponent > far) return rounded::direct(mode, nearest, x * y);
  const double z = ldexp(mantissa, clamped(c_exponent - exponent, -far, far)), scaled = __builtin_fma(x, y, z);
  if (scaled == 0) return mode == Round::rd ? -0.0 : 0.0;
  const double high = x * y, low = __builtin_fma(x, y, -high), small = z + low;
  const double error = high + small - scaled + rounded::error_of_sum(high, small) + rounded::error_of_sum(z, low);
  return rounded::direct(mode, nearest, scaled - ldexp(nearest, -exponent) + error);
}

template <Op O, class T>
HIPIFY_DEVICE T exact(Round mode, T a, T b = 0) {
  if constexpr (O == Op::Add || O == Op::Sub) return rounded::add(mode, a, O == Op::Add ? b : -b);
  if constexpr (O == Op::Mul) return rounded::multiply(mode, a, b);
  if constexpr (O == Op::Div) return rounded::divide(mode, a, b);
  if constexpr (O == Op::Rcp) return rounded::divide<T>(mode, 1, a);
  if constexpr (O == Op::Sqrt) return rounded::square_root(mode, a);
  return O == Op::Abs ? fabs(a) : -a;
}

// A float has enough bits that rounding a half's sum or product twice does no harm.
template <Op O, Rounding R = Rounding::Rn, bool Flushes = false, bool Saturates = false, bool Relu = false, class... T>
HIPIFY_DEVICE auto real(T... operands) {
  const auto scalar = [](auto a, auto... others) {
    if constexpr (O == Op::Fma || O == Op::Mad)
      return finished<Saturates, Relu>(fused(kRound<R>, a, others...));
    else
      return finished<Saturates, Relu>(narrowed<decltype(a)>(exact<O>(kRound<R>, widened(a), widened(others)...)));
  };
  return on_each<Flushes>(scalar, operands...);
}

// The reciprocal of a divisor above 2^126 counts as zero.
template <Op O, class T>
HIPIFY_DEVICE T estimate(T a, T b = 0) {
  if constexpr (O == Op::Div) return fabs(b) > __builtin_bit_cast(F32, 0x7e800000) ? a * copysign(T{0}, b) : a / b;
  if constexpr (O == Op::Sqrt) return sqrt(a);
  if constexpr (O == Op::Rsqrt) return rsqrt(a);
  if constexpr (O == Op::Sin) return __sinf(a);
  if constexpr (O == Op::Cos) return __cosf(a);
  if constexpr (O == Op::Lg2) return log2f(a);
  if constexpr (O == Op::Ex2) return exp2f(a);
  if constexpr (O == Op::Tanh) return tanhf(a);
  return 1 / a;
}

template <Op O, bool Flushes, class... T>
HIPIFY_DEVICE auto approximate(T... operands) {
  const auto scalar = [](auto a, auto... others) { return narrowed<decltype(a)>(estimate<O>(widened(a), others...)); };
  return on_each<Flushes>(scalar, operands...);
}

// Here -0 is less than +0. With `XorsSigns` the magnitudes are compared, and the sign is that of a product.
template <Op O, bool Flushes = false, bool KeepsNan = false, bool XorsSigns = false, class T>
HIPIFY_DEVICE T extreme(T first, T second) {
  const auto scalar = [](auto a, auto b) {
    using Scalar = decltype(a);
    const auto x = XorsSigns ? fabs(widened(a)) : widened(a), y = XorsSigns ? fabs(widened(b)) : widened(b);
    if (KeepsNan && (x != x || y != y)) return x != x ? a : b;
    const bool is_less = x == y ? __builtin_signbit(x) != 0 : x < y;
    const Scalar chosen = y != y || (x == x && is_less == (O == Op::Min)) ? a : b;
    const U64 sign = (bits_of(a) ^ bits_of(b)) & kSign<Scalar>;
    return XorsSigns ? read<Scalar>((bits_of(chosen) & ~kSign<Scalar>) | sign) : chosen;
  };
  return on_each<Flushes>(scalar, first, second);
}

template <class T>
HIPIFY_DEVICE T with_sign_of(T sign, T magnitude) {
  return copysign(magnitude, sign);
}

// Zero counts as normal.
template <Kind K, class T>
HIPIFY_DEVICE Pred is_of_kind(T x) {
  const Bits<T> size = bits_of(x) & ~kSign<T>;
  const bool is_subnormal = size && !(size & kInfinity<T>);
  if (K == Kind::Number || K == Kind::Notanumber) return (size > kInfinity<T>) == (K == Kind::Notanumber);
  if (K == Kind::Infinite) return size == kInfinity<T>;
  return size < kInfinity<T> && (K == Kind::Finite || is_subnormal == (K == Kind::Subnormal));
}

}  // namespace ptx
}  // namespace hipify

#endif
