// Arithmetic, comparisons and atomics for HIPIFY_FORMAT. Those named hipify__... replace HIP's, which give
// other answers for NaN or for the second element of a pair.

#define HIPIFY_ONE HIPIFY_FORMAT::One
#define HIPIFY_TWO HIPIFY_FORMAT::Two
#define HIPIFY_LOW HIPIFY_FORMAT::low
#define HIPIFY_HIGH HIPIFY_FORMAT::high
#define HIPIFY_FUNCTION HIPIFY_YIELDING HIPIFY_HOST_DEVICE

// `test` compares the floats a and b. The pair forms give 1.0 or 0.0, a mask, or whether both hold.
#define HIPIFY_COMPARISON(name, test)                                                    \
  HIPIFY_FUNCTION bool hipify__h##name(HIPIFY_ONE x, HIPIFY_ONE y) {                     \
    const float a = HIPIFY_FORMAT::to_float(x), b = HIPIFY_FORMAT::to_float(y);          \
    return test;                                                                         \
  }                                                                                      \
  HIPIFY_FUNCTION HIPIFY_TWO hipify__h##name##2(HIPIFY_TWO a, HIPIFY_TWO b) {            \
    return {HIPIFY_FORMAT::from_float(hipify__h##name(HIPIFY_LOW(a), HIPIFY_LOW(b))),    \
            HIPIFY_FORMAT::from_float(hipify__h##name(HIPIFY_HIGH(a), HIPIFY_HIGH(b)))}; \
  }                                                                                      \
  HIPIFY_FUNCTION unsigned __h##name##2_mask(HIPIFY_TWO a, HIPIFY_TWO b) {               \
    return (hipify__h##name(HIPIFY_LOW(a), HIPIFY_LOW(b)) ? 0xffffu : 0) |               \
           (hipify__h##name(HIPIFY_HIGH(a), HIPIFY_HIGH(b)) ? 0xffff0000u : 0);          \
  }                                                                                      \
  HIPIFY_FUNCTION bool hipify__hb##name##2(HIPIFY_TWO a, HIPIFY_TWO b) {                 \
    return __h##name##2_mask(a, b) == ~0u;                                               \
  }
HIPIFY_COMPARISON(eq, a == b)
HIPIFY_COMPARISON(ne, a<b || a> b)
HIPIFY_COMPARISON(le, a <= b)
HIPIFY_COMPARISON(ge, a >= b)
HIPIFY_COMPARISON(lt, a < b)
HIPIFY_COMPARISON(gt, a > b)
HIPIFY_COMPARISON(equ, !(a < b || a > b))
HIPIFY_COMPARISON(neu, a != b)
HIPIFY_COMPARISON(leu, !(a > b))
HIPIFY_COMPARISON(geu, !(a < b))
HIPIFY_COMPARISON(ltu, !(a >= b))
HIPIFY_COMPARISON(gtu, !(a <= b))
#undef HIPIFY_COMPARISON

HIPIFY_FUNCTION int hipify__hisinf(HIPIFY_ONE x) { return __builtin_isinf_sign(HIPIFY_FORMAT::to_float(x)); }
HIPIFY_FUNCTION HIPIFY_TWO hipify__hisnan2(HIPIFY_TWO x) { return hipify__hneu2(x, x); }

// `result` is a float, computed from the floats a and b.
#define HIPIFY_BINARY(one, two, result)                                              \
  HIPIFY_FUNCTION HIPIFY_ONE one(HIPIFY_ONE x, HIPIFY_ONE y) {                       \
    HIPIFY_ROUND_EACH_STEP                                                           \
    const float a = HIPIFY_FORMAT::to_float(x), b = HIPIFY_FORMAT::to_float(y);      \
    return HIPIFY_FORMAT::from_float(result);                                        \
  }                                                                                  \
  HIPIFY_FUNCTION HIPIFY_TWO two(HIPIFY_TWO a, HIPIFY_TWO b) {                       \
    return {one(HIPIFY_LOW(a), HIPIFY_LOW(b)), one(HIPIFY_HIGH(a), HIPIFY_HIGH(b))}; \
  }
HIPIFY_BINARY(__hadd_rn, __hadd2_rn, a + b)
HIPIFY_BINARY(__hsub_rn, __hsub2_rn, a - b)
HIPIFY_BINARY(__hmul_rn, __hmul2_rn, a* b)
HIPIFY_BINARY(hipify__hadd_sat, hipify__hadd2_sat, ::hipify::narrow::saturate(a + b))
HIPIFY_BINARY(hipify__hsub_sat, hipify__hsub2_sat, ::hipify::narrow::saturate(a - b))
HIPIFY_BINARY(hipify__hmul_sat, hipify__hmul2_sat, ::hipify::narrow::saturate(a* b))
HIPIFY_BINARY(__hmax, __hmax2, __builtin_fmaxf(a, b))
HIPIFY_BINARY(__hmin, __hmin2, __builtin_fminf(a, b))
HIPIFY_BINARY(__hmax_nan, __hmax2_nan, a != a || b != b ? a + b : __builtin_fmaxf(a, b))
HIPIFY_BINARY(__hmin_nan, __hmin2_nan, a != a || b != b ? a + b : __builtin_fminf(a, b))
#undef HIPIFY_BINARY

#ifdef __HIP__
#define HIPIFY_AFTER_FMA(one, two, result)                                                 \
  HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_ONE one(HIPIFY_ONE a, HIPIFY_ONE b, HIPIFY_ONE c) { \
    const float x = HIPIFY_FORMAT::to_float(__hfma(a, b, c));                              \
    return HIPIFY_FORMAT::from_float(result);                                              \
  }                                                                                        \
  HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_TWO two(HIPIFY_TWO a, HIPIFY_TWO b, HIPIFY_TWO c) { \
    return {one(HIPIFY_LOW(a), HIPIFY_LOW(b), HIPIFY_LOW(c)),                              \
            one(HIPIFY_HIGH(a), HIPIFY_HIGH(b), HIPIFY_HIGH(c))};                          \
  }
HIPIFY_AFTER_FMA(hipify__hfma_sat, hipify__hfma2_sat, ::hipify::narrow::saturate(x))
HIPIFY_AFTER_FMA(__hfma_relu, __hfma2_relu, x <= 0 ? 0 : x)
#undef HIPIFY_AFTER_FMA

// A relation holds for a pair if it holds for both elements. ROCm's ask that of one, or compare the wrong
// two.
#ifndef __HIP_NO_HALF_OPERATORS__
#define HIPIFY_PAIR_RELATION(symbol, name)                                                             \
  HIPIFY_HOST_DEVICE bool HIPIFY_PREFERRED operator symbol(const HIPIFY_TWO& a, const HIPIFY_TWO& b) { \
    return hipify__hb##name##2(a, b);                                                                  \
  }
HIPIFY_PAIR_RELATION(==, eq)
HIPIFY_PAIR_RELATION(!=, neu)
HIPIFY_PAIR_RELATION(<, lt)
HIPIFY_PAIR_RELATION(<=, le)
HIPIFY_PAIR_RELATION(>, gt)
HIPIFY_PAIR_RELATION(>=, ge)
#undef HIPIFY_PAIR_RELATION
#endif

// a * b + c on complex numbers.
HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_TWO __hcmadd(HIPIFY_TWO a, HIPIFY_TWO b, HIPIFY_TWO c) {
  return {__hfma(__hneg(HIPIFY_HIGH(a)), HIPIFY_HIGH(b), __hfma(HIPIFY_LOW(a), HIPIFY_LOW(b), HIPIFY_LOW(c))),
          __hfma(HIPIFY_HIGH(a), HIPIFY_LOW(b), __hfma(HIPIFY_LOW(a), HIPIFY_HIGH(b), HIPIFY_HIGH(c)))};
}

#define HIPIFY_TANH(one, two)                                            \
  HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_ONE one(HIPIFY_ONE x) {           \
    return HIPIFY_FORMAT::from_float(tanhf(HIPIFY_FORMAT::to_float(x))); \
  }                                                                      \
  HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_TWO two(HIPIFY_TWO x) {           \
    return {one(HIPIFY_LOW(x)), one(HIPIFY_HIGH(x))};                    \
  }
HIPIFY_TANH(htanh, h2tanh)
HIPIFY_TANH(htanh_approx, h2tanh_approx)
#undef HIPIFY_TANH

// __hadd is renamed for the sake of its int overload, where ROCm's is wrong.
HIPIFY_FUNCTION HIPIFY_ONE hipify__hadd(HIPIFY_ONE a, HIPIFY_ONE b) { return __hadd_rn(a, b); }

#define HIPIFY_ATOMIC_ADD(T, Word, add)                                           \
  HIPIFY_YIELDING HIPIFY_DEVICE T atomicAdd(T* address, T value) {                \
    using ::hipify::bit_cast;                                                     \
    return bit_cast<T>(::hipify::update<__HIP_MEMORY_SCOPE_AGENT>(                \
        reinterpret_cast<Word*>(address),                                         \
        [&](Word old) { return bit_cast<Word>(add(bit_cast<T>(old), value)); })); \
  }
HIPIFY_ATOMIC_ADD(HIPIFY_ONE, unsigned short, __hadd_rn)
HIPIFY_ATOMIC_ADD(HIPIFY_TWO, unsigned, __hadd2_rn)
#undef HIPIFY_ATOMIC_ADD

namespace hipify {
__device__ HIPIFY_ONE operand(OperandTag, const HIPIFY_ONE&);
__device__ HIPIFY_TWO operand(OperandTag, const HIPIFY_TWO&);
}  // namespace hipify
#endif

#undef HIPIFY_ONE
#undef HIPIFY_TWO
#undef HIPIFY_LOW
#undef HIPIFY_HIGH
#undef HIPIFY_FUNCTION
