// What comes with <hip/hip_bf16.h>.
#ifndef HIPIFY_BF16_H
#define HIPIFY_BF16_H

#include <hipify/half/format.h>

namespace hipify {
struct Bf16 {
  using One = __hip_bfloat16;
  using Two = __hip_bfloat162;
  static HIPIFY_HOST_DEVICE float to_float(One x) { return __bfloat162float(x); }
  static HIPIFY_HOST_DEVICE One from_float(float x) { return __float2bfloat16(x); }
  static HIPIFY_HOST_DEVICE One low(Two pair) { return pair.x; }
  static HIPIFY_HOST_DEVICE One high(Two pair) { return pair.y; }
};

#ifdef __HIP__
template <class T>
__device__ auto operand(OperandTag, const T& value) -> decltype(value.operator __hip_bfloat16());
#endif
}  // namespace hipify

#define HIPIFY_FORMAT ::hipify::Bf16
#define HIPIFY_WORD bfloat16
#include <hipify/half/conversions.inc>
#include <hipify/half/functions.inc>
#undef HIPIFY_FORMAT
#undef HIPIFY_WORD

HIPIFY_YIELDING HIPIFY_HOST_DEVICE __hip_bfloat162 make_bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) {
  return {low, high};
}
HIPIFY_YIELDING HIPIFY_HOST_DEVICE __hip_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return {__float2bfloat16(low), __float2bfloat16(high)};
}
HIPIFY_YIELDING HIPIFY_HOST_DEVICE __hip_bfloat162 __float2bfloat162_rn(float x) { return __floats2bfloat162_rn(x, x); }

// The first form of ROCm's header, which has no constants either, defines no operators.
#if defined(__HIP__) && !defined(HIPRT_ONE_BF16)
#define HIPIFY_ARITHMETIC(T, symbol, function)                                                       \
  HIPIFY_YIELDING HIPIFY_DEVICE T operator symbol(const T& a, const T& b) { return function(a, b); } \
  HIPIFY_YIELDING HIPIFY_DEVICE T& operator symbol## = (T & a, const T& b) { return a = function(a, b); }
#define HIPIFY_OPERATOR(symbol, one, two) \
  HIPIFY_ARITHMETIC(__hip_bfloat16, symbol, one) HIPIFY_ARITHMETIC(__hip_bfloat162, symbol, two)
#define HIPIFY_RELATION(symbol, name)                                                                         \
  HIPIFY_YIELDING HIPIFY_HOST_DEVICE bool operator symbol(const __hip_bfloat16& a, const __hip_bfloat16& b) { \
    return hipify__h##name(a, b);                                                                             \
  }
#define HIPIFY_STEP(T, symbol, one)                                                           \
  HIPIFY_YIELDING HIPIFY_DEVICE T& operator symbol##symbol(T& a) { return a = a symbol one; } \
  HIPIFY_YIELDING HIPIFY_DEVICE T operator symbol##symbol(T& a, int) {                        \
    const T before = a;                                                                       \
    return symbol##symbol a, before;                                                          \
  }
#define HIPIFY_UNARY(T, negate, one)                                          \
  HIPIFY_YIELDING HIPIFY_DEVICE T operator+(const T& a) { return a; }         \
  HIPIFY_YIELDING HIPIFY_DEVICE T operator-(const T& a) { return negate(a); } \
  HIPIFY_STEP(T, +, one) HIPIFY_STEP(T, -, one)
HIPIFY_OPERATOR(+, __hadd, __hadd2)
HIPIFY_OPERATOR(-, __hsub, __hsub2)
HIPIFY_OPERATOR(*, __hmul, __hmul2)
HIPIFY_OPERATOR(/, __hdiv, __h2div)
HIPIFY_RELATION(==, eq)
HIPIFY_RELATION(!=, neu)
HIPIFY_RELATION(<, lt)
HIPIFY_RELATION(<=, le)
HIPIFY_RELATION(>, gt)
HIPIFY_RELATION(>=, ge)
HIPIFY_UNARY(__hip_bfloat16, __hneg, __hip_bfloat16(1))
HIPIFY_UNARY(__hip_bfloat162, __hneg2, __hip_bfloat162(1, 1))
#undef HIPIFY_ARITHMETIC
#undef HIPIFY_OPERATOR
#undef HIPIFY_RELATION
#undef HIPIFY_STEP
#undef HIPIFY_UNARY
#endif

#endif
