// Comes before ROCm's FP8 header, whose software conversions give other answers than CUDA's: they turn numbers
// near 1e-21 into ones near 0.02, overflow before they round, and read an infinity as 57344. These overloads win
// over them for CUDA's two encodings. A ROCm whose functions take other parameters never calls them.
#ifndef HIPIFY_HALF_FP8_CONVERSIONS_H
#define HIPIFY_HALF_FP8_CONVERSIONS_H

#include <hipify/common.h>

namespace internal {

template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE unsigned char cast_to_f8(T value, int mantissa_bits, int exponent_bits, bool saturate)
    __attribute__((enable_if(!IsFnuz, ""))) {
  if (value != value) return 0x7f;
  const int bias = (1 << (exponent_bits - 1)) - 1, largest = exponent_bits == 4 ? 0x7e : 0x7b;
  using Real = decltype(value + 0.0f);
  const Real size = std::fmin(std::fabs(Real(value)), Real(1 << 20));
  int exponent;
  std::frexp(std::fmax(size, std::ldexp(Real(1), 1 - bias)), &exponent);
  // A mantissa that rounds up to the next power of two carries into the exponent.
  const int bits = ((exponent + bias - 2) << mantissa_bits) +
                   static_cast<int>(std::rint(std::ldexp(size, mantissa_bits + 1 - exponent)));
  return (__builtin_signbit(Real(value)) ? 0x80 : 0) | (bits <= largest ? bits : largest + !saturate);
}

template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE T cast_from_f8(unsigned char bits, int mantissa_bits, int exponent_bits, bool)
    __attribute__((enable_if(!IsFnuz, ""))) {
  // With five bits of exponent, the encoding is the upper byte of a half.
  if (exponent_bits == 5) return ::hipify::bit_cast<_Float16>(static_cast<unsigned short>(bits << 8));
  const int exponent = (bits & 0x7f) >> mantissa_bits, one = 1 << mantissa_bits;
  const float size = std::ldexp(float(bits % one + (exponent ? one : 0)), exponent + !exponent - 7 - mantissa_bits);
  return (bits & 0x7f) == 0x7f ? __builtin_nanf("") : bits & 0x80 ? -size : size;
}

}  // namespace internal

#endif
