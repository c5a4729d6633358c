// Floating-point instructions. Where the GPU approximates to about an ulp, these round correctly.
#include <algorithm>
#include <cmath>
#include <limits>

#include "device/words.h"

namespace simulator {
namespace {
// The GPU's approximations for float take a denormal number as zero, and give none.
template <class T>
T flushed(T value) {
  if constexpr (std::is_same_v<T, float>)
    if (std::fpclassify(value) == FP_SUBNORMAL) return std::copysign(0.0f, value);
  return value;
}

template <class T, class Function>
T approximated(T value, Function function) {
  return flushed(static_cast<T>(function(double{flushed(value)})));
}

template <class T>
T fraction(T value) {
  const double below_one = 1 - (sizeof(T) == 2 ? 0x1p-11 : sizeof(T) == 4 ? 0x1p-24 : 0x1p-53);
  return std::min(double{value} - std::floor(double{value}), below_one);
}

int exponent_of(double value) {
  int exponent = 0;
  if (std::isfinite(value)) std::frexp(value, &exponent);
  return exponent;
}

double median(double a, double b, double c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) return std::fmin(std::fmin(a, b), c);
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

// Whether the value is in one of the classes of the mask, from signalling NaN in bit 0 to infinity in bit 9.
template <class T>
bool is_in_class(Word<T> word, uint32_t mask) {
  constexpr int kFractionBits = sizeof(T) == 2 ? 10 : sizeof(T) == 4 ? 23 : 52, kSignBit = sizeof(T) * 8 - 1;
  const uint64_t magnitude = word.bits & ~(uint64_t{1} << kSignBit);
  const double value = T(word);
  if (std::isnan(value)) return mask >> (magnitude >> (kFractionBits - 1) & 1) & 1;
  const int size = std::isinf(value) ? 3 : magnitude >> kFractionBits ? 2 : magnitude ? 1 : 0;
  return mask >> (std::signbit(value) ? 5 - size : 6 + size) & 1;
}

Half toward_zero(float value) {
  Word<Half> nearest = static_cast<Half>(value);
  if (std::fabs(float{Half(nearest)}) > std::fabs(value)) --nearest.bits;
  return nearest;
}

struct HalfPair {
  Half low, high;
};
}  // namespace

#define MODELS(suffix, T)                                                                                              \
  EXPORT Word<T> hipify_lane_rcp_##suffix(Word<T> x) {                                                                 \
    return approximated<T>(x, [](double v) { return 1 / v; });                                                         \
  }                                                                                                                    \
  EXPORT Word<T> hipify_lane_rsq_##suffix(Word<T> x) {                                                                 \
    return approximated<T>(x, [](double v) { return 1 / std::sqrt(v); });                                              \
  }                                                                                                                    \
  EXPORT Word<T> hipify_lane_sqrt_##suffix(Word<T> x) {                                                                \
    return approximated<T>(x, [](double v) { return std::sqrt(v); });                                                  \
  }                                                                                                                    \
  EXPORT Word<T> hipify_lane_exp2_##suffix(Word<T> x) {                                                                \
    return approximated<T>(x, [](double v) { return std::exp2(v); });                                                  \
  }                                                                                                                    \
  EXPORT Word<T> hipify_lane_log_##suffix(Word<T> x) {                                                                 \
    return approximated<T>(x, [](double v) { return std::log2(v); });                                                  \
  }                                                                                                                    \
  EXPORT Word<T> hipify_lane_sin_##suffix(Word<T> turns) { return T(std::sin(2 * M_PI * T(turns))); }                  \
  EXPORT Word<T> hipify_lane_cos_##suffix(Word<T> turns) { return T(std::cos(2 * M_PI * T(turns))); }                  \
  EXPORT Word<T> hipify_lane_fract_##suffix(Word<T> x) { return fraction<T>(x); }                                      \
  EXPORT Word<T> hipify_lane_ldexp_##suffix(Word<T> x, int exponent) { return T(std::ldexp(double{T(x)}, exponent)); } \
  EXPORT Word<T> hipify_lane_frexp_mant_##suffix(Word<T> x) {                                                          \
    return T(std::ldexp(double{T(x)}, -exponent_of(T(x))));                                                            \
  }                                                                                                                    \
  EXPORT int hipify_lane_frexp_exp_i32_##suffix(Word<T> x) { return exponent_of(T(x)); }                               \
  EXPORT int hipify_lane_frexp_exp_i16_##suffix(Word<T> x) { return exponent_of(T(x)); }                               \
  EXPORT bool hipify_lane_class_##suffix(Word<T> x, uint32_t mask) { return is_in_class(x, mask); }                    \
  EXPORT Word<T> hipify_lane_fmed3_##suffix(Word<T> a, Word<T> b, Word<T> c) { return T(median(T(a), T(b), T(c))); }
MODELS(f16, Half)
MODELS(f32, float)
MODELS(f64, double)
#undef MODELS

EXPORT Word<float> hipify_lane_fmul_legacy(Word<float> a, Word<float> b) { return a == 0 || b == 0 ? 0.0f : a * b; }
EXPORT Word<float> hipify_lane_fdiv_fast(Word<float> a, Word<float> b) { return flushed(a / b); }
EXPORT Word<float> hipify_lane_fmad_ftz_f32(Word<float> a, Word<float> b, Word<float> c) {
  return flushed(flushed(flushed<float>(a) * flushed<float>(b)) + flushed<float>(c));
}

EXPORT Word<HalfPair> hipify_lane_cvt_pkrtz(Word<float> low, Word<float> high) {
  return HalfPair{toward_zero(low), toward_zero(high)};
}

EXPORT Word<float> hipify_lane_fdot2(Word<HalfPair> first, Word<HalfPair> second, Word<float> addend, bool clamp) {
  const HalfPair a = first, b = second;
  const float sum = double{a.low} * double{b.low} + double{a.high} * double{b.high} + addend;
  return clamp ? std::clamp(sum, 0.0f, 1.0f) : sum;
}

// The 53 bits of 2/pi that the reduction of a large angle needs as its nth piece.
EXPORT Word<double> hipify_lane_trig_preop_f64(Word<double> angle, uint32_t piece) {
  static constexpr uint64_t kTwoOverPi[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
      0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
      0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
      0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
  };
  const int exponent = angle.bits >> 52 & 0x7ff;
  const int first_bit = piece % 32 * 53 + std::max(exponent - 1077, 0);
  uint64_t bits = 0;
  for (int bit = first_bit; bit < first_bit + 53; ++bit)
    bits = bits << 1 | (bit < 1201 ? kTwoOverPi[bit / 64] >> (63 - bit % 64) & 1 : 0);
  return std::ldexp(double(bits), -53 - first_bit + (exponent >= 1968 ? 128 : 0));
}
}  // namespace simulator
