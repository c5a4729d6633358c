// Conversions between integers or floats and HIPIFY_FORMAT, whose part of their names is HIPIFY_WORD.
// HIP's for __half ignore the rounding mode that they are named after, and most for bfloat16 are missing.

#define HIPIFY_JOIN_NOW(a, b, c) a##b##c
#define HIPIFY_JOIN(a, b, c) HIPIFY_JOIN_NOW(a, b, c)

#define HIPIFY_TO(word, Integer, mode)                                                               \
  HIPIFY_YIELDING HIPIFY_HOST_DEVICE Integer HIPIFY_JOIN(hipify__, HIPIFY_WORD,                      \
                                                         2##word##_##mode)(HIPIFY_FORMAT::One x) {   \
    return ::hipify::narrow::to_integer<Integer>(::hipify::Round::mode, HIPIFY_FORMAT::to_float(x)); \
  }
#define HIPIFY_FROM(word, T, Wide, mode)                                                                \
  HIPIFY_YIELDING HIPIFY_HOST_DEVICE HIPIFY_FORMAT::One HIPIFY_JOIN(hipify__##word##2, HIPIFY_WORD,     \
                                                                    _##mode)(T x) {                     \
    return ::hipify::narrow::from_float<HIPIFY_FORMAT>(::hipify::Round::mode,                           \
                                                       ::hipify::narrow::sticky(static_cast<Wide>(x))); \
  }
#define HIPIFY_BOTH(word, Integer, Wide, mode) \
  HIPIFY_TO(word, Integer, mode) HIPIFY_FROM(word, Integer, Wide, mode)
#define HIPIFY_IN_MODE(mode)                       \
  HIPIFY_FROM(float, float, float, mode)           \
  HIPIFY_BOTH(short, short, float, mode)           \
  HIPIFY_BOTH(ushort, unsigned short, float, mode) \
  HIPIFY_BOTH(int, int, double, mode)              \
  HIPIFY_BOTH(uint, unsigned, double, mode)        \
  HIPIFY_BOTH(ll, long long, long long, mode)      \
  HIPIFY_BOTH(ull, unsigned long long, unsigned long long, mode)
HIPIFY_IN_MODE(rn)
HIPIFY_IN_MODE(rz)
HIPIFY_IN_MODE(rd)
HIPIFY_IN_MODE(ru)
HIPIFY_TO(char, signed char, rz)
HIPIFY_TO(uchar, unsigned char, rz)

HIPIFY_YIELDING HIPIFY_HOST_DEVICE HIPIFY_FORMAT::One HIPIFY_JOIN(hipify__double2, HIPIFY_WORD, )(double x) {
  return HIPIFY_FORMAT::from_float(::hipify::narrow::sticky(x));
}

#undef HIPIFY_JOIN_NOW
#undef HIPIFY_JOIN
#undef HIPIFY_TO
#undef HIPIFY_FROM
#undef HIPIFY_BOTH
#undef HIPIFY_IN_MODE
