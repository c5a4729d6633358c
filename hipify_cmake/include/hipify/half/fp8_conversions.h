// Comes before ROCm's FP8 header, whose software conversions give other answers than CUDA's: they turn
// numbers near 1e-21 into ones near 0.02, overflow before they round, and read an infinity as 57344. These
// overloads win over them.
#ifndef HIPIFY_HALF_FP8_CONVERSIONS_H
#define HIPIFY_HALF_FP8_CONVERSIONS_H

#include <hipify/half/fp8_format.h>

#define HIPIFY_ONLY_IF(condition) __attribute__((enable_if(condition, "")))

// The name that own_internal_begin.inc gives to the namespace of that header.
namespace hipify_internal {
template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE unsigned char cast_to_f8(T value, int, int exponent_bits, bool saturate) HIPIFY_ONLY_IF(!IsFnuz) {
  return ::hipify::fp8::encode<decltype(value + 0.0f)>(value, exponent_bits, saturate);
}

template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE T cast_from_f8(unsigned char bits, int, int exponent_bits, bool = false) HIPIFY_ONLY_IF(!IsFnuz) {
  return ::hipify::fp8::decode(bits, exponent_bits);
}

// The header is not told that it compiles for gfx942, so these keep that GPU's instructions for AMD's encodings.
#if defined(__gfx942__) && defined(__HIP_DEVICE_COMPILE__)
template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE unsigned char cast_to_f8(T value, int, int exponent_bits, bool saturate)
    HIPIFY_ONLY_IF(IsFnuz && sizeof(T) <= sizeof(float)) {
  const float largest = exponent_bits == 4 ? 240 : 57344;
  float x = value;
  if (saturate && __builtin_isfinite(x)) x = __builtin_amdgcn_fmed3f(x, largest, -largest);
  return exponent_bits == 4 ? __builtin_amdgcn_cvt_pk_fp8_f32(x, x, 0, false)
                            : __builtin_amdgcn_cvt_pk_bf8_f32(x, x, 0, false);
}

template <class T, bool IsFnuz>
HIPIFY_HOST_DEVICE T cast_from_f8(unsigned char bits, int, int exponent_bits, bool = false) HIPIFY_ONLY_IF(IsFnuz) {
  return exponent_bits == 4 ? __builtin_amdgcn_cvt_f32_fp8(bits, 0) : __builtin_amdgcn_cvt_f32_bf8(bits, 0);
}
#endif
}  // namespace hipify_internal

#undef HIPIFY_ONLY_IF

#endif
