// CUDA's two FP8 encodings, which have 4 or 5 bits of exponent.
#ifndef HIPIFY_HALF_FP8_FORMAT_H
#define HIPIFY_HALF_FP8_FORMAT_H

#include <hipify/common/tools.h>

#include <cmath>

namespace hipify {
namespace fp8 {

template <class Real>
HIPIFY_HOST_DEVICE unsigned char encode(Real value, int exponent_bits, bool saturate) {
  if (value != value) return 0x7f;
  const int mantissa_bits = 7 - exponent_bits, bias = (1 << (exponent_bits - 1)) - 1;
  const int largest = exponent_bits == 4 ? 0x7e : 0x7b;
  const Real size = std::fmin(std::fabs(value), Real(1 << 20));
  int exponent;
  std::frexp(std::fmax(size, std::ldexp(Real(1), 1 - bias)), &exponent);
  // A mantissa that rounds up to the next power of two carries into the exponent.
  const int bits = ((exponent + bias - 2) << mantissa_bits) +
                   static_cast<int>(std::rint(std::ldexp(size, mantissa_bits + 1 - exponent)));
  return (__builtin_signbit(value) ? 0x80 : 0) | (bits <= largest ? bits : largest + !saturate);
}

HIPIFY_HOST_DEVICE float decode(unsigned char bits, int exponent_bits) {
  const int mantissa_bits = 7 - exponent_bits, bias = (1 << (exponent_bits - 1)) - 1;
  const int magnitude = bits & 0x7f, exponent = magnitude >> mantissa_bits, one = 1 << mantissa_bits;
  if (magnitude > (exponent_bits == 4 ? 0x7e : 0x7c)) return __builtin_nanf("");
  const float mantissa = magnitude % one + (exponent ? one : 0);
  const float size =
      exponent == 31 ? __builtin_inff() : std::ldexp(mantissa, exponent + !exponent - bias - mantissa_bits);
  return bits & 0x80 ? -size : size;
}

}  // namespace fp8
}  // namespace hipify

#endif
