// Without these, every limit of a half or a bfloat16 would be zero.
#pragma GCC system_header
#pragma once
#include_next <cuda/std/__limits/numeric_limits.h>

#include <hipify/common/tools.h>

struct __half;
struct __hip_bfloat16;

namespace hipify {
template <class T, int FractionBits>
class LimitsOf16Bits : public ::cuda::std::numeric_limits<float> {
  static constexpr int kBias = (1 << (14 - FractionBits)) - 1;
  static constexpr unsigned kInfinity = (2 * kBias + 1) << FractionBits;

  static HIPIFY_HOST_DEVICE T of(unsigned short bits) noexcept { return bit_cast<T>(bits); }

 public:
  static constexpr int digits = FractionBits + 1;
  static constexpr int digits10 = FractionBits * 301 / 1000;
  static constexpr int max_digits10 = 2 + digits * 301 / 1000;
  static constexpr int min_exponent = 2 - kBias;
  static constexpr int max_exponent = kBias + 1;
  static constexpr int min_exponent10 = (1 - kBias) * 301 / 1000;
  static constexpr int max_exponent10 = max_exponent * 301 / 1000;

  static HIPIFY_HOST_DEVICE T min() noexcept { return of(1 << FractionBits); }
  static HIPIFY_HOST_DEVICE T max() noexcept { return of(kInfinity - 1); }
  static HIPIFY_HOST_DEVICE T lowest() noexcept { return of(0x8000 | (kInfinity - 1)); }
  static HIPIFY_HOST_DEVICE T epsilon() noexcept { return of((kBias - FractionBits) << FractionBits); }
  static HIPIFY_HOST_DEVICE T round_error() noexcept { return of((kBias - 1) << FractionBits); }
  static HIPIFY_HOST_DEVICE T infinity() noexcept { return of(kInfinity); }
  static HIPIFY_HOST_DEVICE T quiet_NaN() noexcept { return of(kInfinity | 2 << (FractionBits - 2)); }
  static HIPIFY_HOST_DEVICE T signaling_NaN() noexcept { return of(kInfinity | 1 << (FractionBits - 2)); }
  static HIPIFY_HOST_DEVICE T denorm_min() noexcept { return of(1); }
};
}  // namespace hipify

template <>
class cuda::std::numeric_limits<__half> : public hipify::LimitsOf16Bits<__half, 10> {};
template <>
class cuda::std::numeric_limits<__hip_bfloat16> : public hipify::LimitsOf16Bits<__hip_bfloat16, 7> {};
