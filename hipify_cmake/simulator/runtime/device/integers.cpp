// Instructions on bits, bytes and packed integers.
#include <algorithm>
#include <limits>

#include "device/words.h"

namespace simulator {
namespace {
int64_t signed_field(uint64_t bits, int offset, int width) {
  return int64_t(bits << (64 - offset - width)) >> (64 - width);
}
int64_t field(uint64_t bits, int offset, int width, bool is_signed) {
  return is_signed ? signed_field(bits, offset, width) : bits >> offset & ((uint64_t{1} << width) - 1);
}

template <class Sum>
Sum dot_product(uint32_t a, bool is_a_signed, uint32_t b, bool is_b_signed, int width, Sum addend, bool clamp) {
  int64_t sum = addend;
  for (int offset = 0; offset < 32; offset += width)
    sum += field(a, offset, width, is_a_signed) * field(b, offset, width, is_b_signed);
  return clamp ? std::clamp<int64_t>(sum, std::numeric_limits<Sum>::min(), std::numeric_limits<Sum>::max()) : sum;
}

uint32_t sum_of_differences(uint32_t a, uint32_t b, int width) {
  uint32_t sum = 0;
  for (int offset = 0; offset < 32; offset += width)
    sum += std::abs(field(a, offset, width, false) - field(b, offset, width, false));
  return sum;
}

uint32_t selected_byte(uint64_t bytes, uint32_t selector) {
  if (selector < 8) return bytes >> selector * 8 & 0xff;
  if (selector < 12) return (bytes >> ((selector - 8) * 16 + 15) & 1) * 0xff;
  return selector == 12 ? 0 : 0xff;
}
}  // namespace

EXPORT uint32_t hipify_lane_perm(uint32_t high, uint32_t low, uint32_t selectors) {
  uint32_t result = 0;
  for (int offset = 0; offset < 32; offset += 8)
    result |= selected_byte(uint64_t{high} << 32 | low, selectors >> offset & 0xff) << offset;
  return result;
}

EXPORT uint32_t hipify_lane_alignbyte(uint32_t high, uint32_t low, uint32_t bytes) {
  return (uint64_t{high} << 32 | low) >> bytes % 4 * 8;
}
EXPORT uint32_t hipify_lane_alignbit(uint32_t high, uint32_t low, uint32_t bits) {
  return (uint64_t{high} << 32 | low) >> bits % 32;
}

EXPORT uint32_t hipify_lane_ubfe_i32(uint32_t bits, uint32_t offset, uint32_t width) {
  return field(bits, offset % 32, width % 32, false);
}
EXPORT int32_t hipify_lane_sbfe_i32(int32_t bits, uint32_t offset, uint32_t width) {
  return width % 32 ? signed_field(int64_t{bits}, offset % 32, width % 32) : 0;
}

EXPORT int32_t hipify_lane_sffbh_i32(int32_t bits) {
  return bits == 0 || bits == -1 ? -1 : __builtin_clz(bits < 0 ? ~bits : bits);
}

EXPORT int64_t hipify_lane_mul_i24(uint32_t a, uint32_t b) { return field(a, 0, 24, true) * field(b, 0, 24, true); }
EXPORT int64_t hipify_lane_mul_u24(uint32_t a, uint32_t b) { return field(a, 0, 24, false) * field(b, 0, 24, false); }
EXPORT int32_t hipify_lane_mulhi_i24(uint32_t a, uint32_t b) { return hipify_lane_mul_i24(a, b) >> 32; }
EXPORT int32_t hipify_lane_mulhi_u24(uint32_t a, uint32_t b) { return hipify_lane_mul_u24(a, b) >> 32; }

EXPORT uint32_t hipify_lane_sad_u8(uint32_t a, uint32_t b, uint32_t addend) {
  return sum_of_differences(a, b, 8) + addend;
}
EXPORT uint32_t hipify_lane_sad_u16(uint32_t a, uint32_t b, uint32_t addend) {
  return sum_of_differences(a, b, 16) + addend;
}

#define DOT_PRODUCTS(count)                                                                                           \
  EXPORT int32_t hipify_lane_sdot##count(uint32_t a, uint32_t b, int32_t addend, bool clamp) {                        \
    return dot_product(a, true, b, true, 32 / count, addend, clamp);                                                  \
  }                                                                                                                   \
  EXPORT uint32_t hipify_lane_udot##count(uint32_t a, uint32_t b, uint32_t addend, bool clamp) {                      \
    return dot_product(a, false, b, false, 32 / count, addend, clamp);                                                \
  }                                                                                                                   \
  EXPORT int32_t hipify_lane_sudot##count(bool is_a_signed, uint32_t a, bool is_b_signed, uint32_t b, int32_t addend, \
                                          bool clamp) {                                                               \
    return dot_product(a, is_a_signed, b, is_b_signed, 32 / count, addend, clamp);                                    \
  }
DOT_PRODUCTS(2)
DOT_PRODUCTS(4)
DOT_PRODUCTS(8)
#undef DOT_PRODUCTS
}  // namespace simulator
