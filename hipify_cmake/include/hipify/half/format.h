// What __half and __hip_bfloat16 share: rounding to and from 16 bits. `Format` describes one of the two.
#ifndef HIPIFY_HALF_FORMAT_H
#define HIPIFY_HALF_FORMAT_H

#include <hipify/common/tools.h>

namespace hipify {
namespace narrow {

// Rounds to a float whose last bit says "inexact", so that a second rounding gives what a single one would.
HIPIFY_HOST_DEVICE float sticky(double x) {
  const float nearest = static_cast<float>(x);
  if (!(nearest < x || nearest > x)) return nearest;
  return bit_cast<float>((bit_cast<unsigned>(nearest) - (__builtin_fabs(nearest) > __builtin_fabs(x))) | 1);
}
HIPIFY_HOST_DEVICE float sticky(float x) { return x; }
HIPIFY_HOST_DEVICE float sticky(unsigned long long x) {
  return sticky(static_cast<double>(x >> 53 && x & 0x7ff ? (x & ~0x7ffull) | 0x800 : x));
}
HIPIFY_HOST_DEVICE float sticky(long long x) {
  return x < 0 ? -sticky(-static_cast<unsigned long long>(x)) : sticky(static_cast<unsigned long long>(x));
}

template <class Format>
HIPIFY_HOST_DEVICE typename Format::One from_float(Round mode, float x) {
  const typename Format::One nearest = Format::from_float(x);
  const float size = __builtin_fabsf(Format::to_float(nearest));
  const bool outwards = mode == (x < 0 ? Round::rd : Round::ru);
  const int step = mode == Round::rn ? 0 : outwards ? size < __builtin_fabsf(x) : -(size > __builtin_fabsf(x));
  return bit_cast<typename Format::One>(static_cast<unsigned short>(bit_cast<unsigned short>(nearest) + step));
}

// Saturates. NaN gives 0, or the sign bit in 64 bits.
template <class Integer>
HIPIFY_HOST_DEVICE Integer to_integer(Round mode, float x) {
  constexpr bool is_signed = Integer(-1) < 0;
  constexpr Integer high = static_cast<Integer>(~0ull >> (64 - 8 * sizeof(Integer) + is_signed));
  constexpr Integer low = static_cast<Integer>(~high);
  if (x != x) return static_cast<Integer>(1ull << 63);
  x = mode == Round::rn   ? __builtin_rintf(x)
      : mode == Round::rd ? __builtin_floorf(x)
      : mode == Round::ru ? __builtin_ceilf(x)
                          : x;
  return x <= static_cast<float>(low) ? low : x >= static_cast<float>(high) ? high : static_cast<Integer>(x);
}

// To [0, 1], with 0 for NaN.
HIPIFY_HOST_DEVICE float saturate(float x) { return x > 0 ? x < 1 ? x : 1 : 0; }

}  // namespace narrow
}  // namespace hipify

#endif
