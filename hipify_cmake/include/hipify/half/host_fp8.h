// FP8 for units of the host compiler, where ROCm's header does not compile. The names and the layout are
// ROCm's, so that such values cross between host and HIP units.
#ifndef HIPIFY_HALF_HOST_FP8_H
#define HIPIFY_HALF_HOST_FP8_H

#include <hipify/half/fp8_format.h>

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;
enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2 };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };

static inline __hip_fp8_storage_t __hip_cvt_double_to_fp8(double x, __hip_saturation_t saturation,
                                                          __hip_fp8_interpretation_t format) {
  return ::hipify::fp8::encode(x, format == __HIP_E4M3 ? 4 : 5, saturation == __HIP_SATFINITE);
}
static inline __hip_fp8_storage_t __hip_cvt_float_to_fp8(float x, __hip_saturation_t saturation,
                                                         __hip_fp8_interpretation_t format) {
  return __hip_cvt_double_to_fp8(x, saturation, format);
}
static inline __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t x, __hip_fp8_interpretation_t format) {
  return __float2half(::hipify::fp8::decode(x, format == __HIP_E4M3 ? 4 : 5));
}

#define HIPIFY_FP8_TYPES(format, exponent_bits)                                                                      \
  struct __hip_fp8_##format {                                                                                        \
    __hip_fp8_##format() = default;                                                                                  \
    explicit __hip_fp8_##format(double x) : __x(::hipify::fp8::encode(x, exponent_bits, true)) {}                    \
    operator float() const { return ::hipify::fp8::decode(__x, exponent_bits); }                                     \
    __hip_fp8_storage_t __x;                                                                                         \
  };                                                                                                                 \
  struct __hip_fp8x2_##format {                                                                                      \
    __hip_fp8x2_##format() = default;                                                                                \
    explicit __hip_fp8x2_##format(float2 v) : __x(__hip_fp8_##format(v.x).__x | __hip_fp8_##format(v.y).__x << 8) {} \
    explicit operator float2() const {                                                                               \
      using ::hipify::fp8::decode;                                                                                   \
      return make_float2(decode(__x, exponent_bits), decode(__x >> 8, exponent_bits));                               \
    }                                                                                                                \
    __hip_fp8x2_storage_t __x;                                                                                       \
  };                                                                                                                 \
  struct __hip_fp8x4_##format {                                                                                      \
    __hip_fp8x4_##format() = default;                                                                                \
    explicit __hip_fp8x4_##format(float4 v)                                                                          \
        : __x(__hip_fp8x2_##format(make_float2(v.x, v.y)).__x |                                                      \
              unsigned{__hip_fp8x2_##format(make_float2(v.z, v.w)).__x} << 16) {}                                    \
    explicit operator float4() const {                                                                               \
      const auto at = [this](int bit) { return ::hipify::fp8::decode(__x >> bit, exponent_bits); };                  \
      return make_float4(at(0), at(8), at(16), at(24));                                                              \
    }                                                                                                                \
    __hip_fp8x4_storage_t __x;                                                                                       \
  };
HIPIFY_FP8_TYPES(e4m3, 4)
HIPIFY_FP8_TYPES(e5m2, 5)
#undef HIPIFY_FP8_TYPES

#endif
