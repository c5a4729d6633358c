// CUDA's SIMD intrinsics, on the two halves or the four bytes of a word.
#ifndef HIPIFY_DEVICE_SIMD_H
#define HIPIFY_DEVICE_SIMD_H

#include <hipify/device/integer.h>

namespace hipify {
namespace simd {

enum Operation { add, sub, distance, average, half_sum, greatest, least, eq, ne, ge, gt, le, lt };
// `saturate` clamps each result, `widen` turns a comparison's 1 into all ones, `sum` adds the results up.
enum Form { plain = 0, is_signed = 1, saturate = 2, widen = 4, sum = 8 };

HIPIFY_DEVICE int apply(Operation operation, int a, int b) {
  switch (operation) {
    case add: return a + b;
    case sub: return a - b;
    case distance: return a < b ? b - a : a - b;
    case average: return (a + b + (a + b >= 0)) >> 1;
    case half_sum: return (a + b) >> 1;
    case greatest: return a < b ? b : a;
    case least: return a < b ? a : b;
    case eq: return a == b;
    case ne: return a != b;
    case ge: return a >= b;
    case gt: return a > b;
    case le: return a <= b;
    default: return a < b;
  }
}

// Every argument but the operands is a constant, so all choices fold away.
HIPIFY_DEVICE unsigned each(int bits, Operation operation, int form, unsigned a, unsigned b) {
  const int ones = (1 << bits) - 1, high = form & is_signed ? ones / 2 : ones, low = high - ones;
  unsigned word = 0;
  for (int i = 0; i < 32 / bits; ++i) {
    int result = apply(operation, part(a, i, bits, form & is_signed), part(b, i, bits, form & is_signed));
    if (form & saturate) result = result < low ? low : result > high ? high : result;
    if (form & widen) result = -result;
    word += static_cast<unsigned>(result & ones) << (form & sum ? 0 : i * bits);
  }
  return word;
}

}  // namespace simd
}  // namespace hipify

#define HIPIFY_SIMD_OF(name, parameters, bits, ...)        \
  HIPIFY_YIELDING HIPIFY_DEVICE unsigned name parameters { \
    using namespace ::hipify::simd;                        \
    return each(bits, __VA_ARGS__);                        \
  }
#define HIPIFY_UNARY(name, operation, form)                        \
  HIPIFY_SIMD_OF(name##2, (unsigned b), 16, operation, form, 0, b) \
  HIPIFY_SIMD_OF(name##4, (unsigned b), 8, operation, form, 0, b)
#define HIPIFY_BINARY(name, operation, form)                                   \
  HIPIFY_SIMD_OF(name##2, (unsigned a, unsigned b), 16, operation, form, a, b) \
  HIPIFY_SIMD_OF(name##4, (unsigned a, unsigned b), 8, operation, form, a, b)
#define HIPIFY_BOTH_SIGNS(name, operation, form) \
  HIPIFY_BINARY(name##u, operation, form) HIPIFY_BINARY(name##s, operation, form | is_signed)

HIPIFY_UNARY(__vabs, distance, is_signed)
HIPIFY_UNARY(__vabsss, distance, is_signed | saturate)
HIPIFY_UNARY(__vneg, sub, is_signed)
HIPIFY_UNARY(__vnegss, sub, is_signed | saturate)
HIPIFY_BINARY(__vadd, add, plain)
HIPIFY_BINARY(__vaddss, add, is_signed | saturate)
HIPIFY_BINARY(__vaddus, add, saturate)
HIPIFY_BINARY(__vsub, sub, plain)
HIPIFY_BINARY(__vsubss, sub, is_signed | saturate)
HIPIFY_BINARY(__vsubus, sub, saturate)
HIPIFY_BINARY(__vhaddu, half_sum, plain)
HIPIFY_BINARY(__vseteq, eq, plain)
HIPIFY_BINARY(__vsetne, ne, plain)
HIPIFY_BINARY(__vcmpeq, eq, widen)
HIPIFY_BINARY(__vcmpne, ne, widen)
HIPIFY_BOTH_SIGNS(__vabsdiff, distance, plain)
HIPIFY_BOTH_SIGNS(__vsad, distance, sum)
HIPIFY_BOTH_SIGNS(__vavg, average, plain)
HIPIFY_BOTH_SIGNS(__vmax, greatest, plain)
HIPIFY_BOTH_SIGNS(__vmin, least, plain)
HIPIFY_BOTH_SIGNS(__vsetge, ge, plain)
HIPIFY_BOTH_SIGNS(__vsetgt, gt, plain)
HIPIFY_BOTH_SIGNS(__vsetle, le, plain)
HIPIFY_BOTH_SIGNS(__vsetlt, lt, plain)
HIPIFY_BOTH_SIGNS(__vcmpge, ge, widen)
HIPIFY_BOTH_SIGNS(__vcmpgt, gt, widen)
HIPIFY_BOTH_SIGNS(__vcmple, le, widen)
HIPIFY_BOTH_SIGNS(__vcmplt, lt, widen)

#undef HIPIFY_SIMD_OF
#undef HIPIFY_UNARY
#undef HIPIFY_BINARY
#undef HIPIFY_BOTH_SIGNS

#endif
