// Comes before ROCm's FP8 header, whose software conversions give other answers than CUDA's: they turn
// numbers near 1e-21 into ones near 0.02, overflow before they round, and read an infinity as 57344. These
// overloads win over them for CUDA's two encodings. A ROCm whose functions take other parameters never calls
// them.
#ifndef HIPIFY_HALF_FP8_CONVERSIONS_H
#define HIPIFY_HALF_FP8_CONVERSIONS_H

#include <hipify/half/fp8_format.h>

namespace internal {
template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE unsigned char cast_to_f8(T value, int, int exponent_bits, bool saturate)
    __attribute__((enable_if(!IsFnuz, ""))) {
  return ::hipify::fp8::encode<decltype(value + 0.0f)>(value, exponent_bits, saturate);
}

template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE T cast_from_f8(unsigned char bits, int, int exponent_bits, bool)
    __attribute__((enable_if(!IsFnuz, ""))) {
  return ::hipify::fp8::decode(bits, exponent_bits);
}
}  // namespace internal

#endif
