// Integer intrinsics that HIP lacks, or that differ there in type or value.
#ifndef HIPIFY_DEVICE_INTEGER_H
#define HIPIFY_DEVICE_INTEGER_H

#include <hipify/common/tools.h>

// HIP's results differ in signedness, so that `__popc(x) - 1 < 0` is never true there.
HIPIFY_YIELDING HIPIFY_DEVICE int hipify__popc(unsigned x) { return __builtin_popcount(x); }
HIPIFY_YIELDING HIPIFY_DEVICE int hipify__popcll(unsigned long long x) { return __builtin_popcountll(x); }
HIPIFY_YIELDING HIPIFY_DEVICE int hipify__ffs(int x) { return __builtin_ffs(x); }
HIPIFY_YIELDING HIPIFY_DEVICE int hipify__ffsll(long long x) { return __builtin_ffsll(x); }
HIPIFY_YIELDING HIPIFY_DEVICE unsigned hipify__umul24(unsigned x, unsigned y) {
  return (x & 0xffffff) * (y & 0xffffff);
}

// HIP's subtracts as int, which may overflow.
HIPIFY_YIELDING HIPIFY_DEVICE unsigned hipify__sad(int x, int y, unsigned sum) {
  return sum + (x < y ? static_cast<unsigned>(y) - x : static_cast<unsigned>(x) - y);
}

// ROCm 5.7's averages overflow, or are 0 or 1.
HIPIFY_YIELDING HIPIFY_DEVICE int hipify__hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
HIPIFY_YIELDING HIPIFY_DEVICE int hipify__rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
HIPIFY_YIELDING HIPIFY_DEVICE unsigned hipify__uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
HIPIFY_YIELDING HIPIFY_DEVICE unsigned hipify__urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }

// The position of the offset-th set bit from `base`, upwards or downwards.
HIPIFY_YIELDING HIPIFY_DEVICE unsigned hipify__fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0) return mask >> base & 1 ? base : ~0u;
  const bool down = offset < 0;
  unsigned rest = down ? __builtin_bitreverse32(mask) & ~0u << (31 - base) : mask & ~0u << base;
  for (int skip = (down ? -offset : offset) - 1; skip > 0 && rest; --skip) rest &= rest - 1;
  return !rest ? ~0u : down ? 31 - __builtin_ctz(rest) : __builtin_ctz(rest);
}

namespace hipify {
// Part `index` of a word that is cut into pieces of `bits` bits.
HIPIFY_DEVICE int part(unsigned word, int index, int bits, bool is_signed) {
  const unsigned top = word << (32 - bits - index * bits);
  return is_signed ? static_cast<int>(top) >> (32 - bits) : static_cast<int>(top >> (32 - bits));
}

// `sum` plus the parts of `a` times as many bytes of `b`, from byte `first` on.
template <int Bits, class A, class B>
HIPIFY_DEVICE unsigned dot(A a, B b, int first, unsigned sum) {
  constexpr bool is_a_signed = std::is_signed<A>::value, is_b_signed = std::is_signed<B>::value;
  // The optimiser does not find these instructions where several products share a factor.
#if __has_builtin(__builtin_amdgcn_sudot4)
  if (Bits == 8) return __builtin_amdgcn_sudot4(is_a_signed, a, is_b_signed, b, sum, false);
#elif __has_builtin(__builtin_amdgcn_sdot4) && __has_builtin(__builtin_amdgcn_udot4)
  if (Bits == 8 && is_a_signed && is_b_signed) return __builtin_amdgcn_sdot4(a, b, sum, false);
  if (Bits == 8 && !is_a_signed && !is_b_signed) return __builtin_amdgcn_udot4(a, b, sum, false);
#endif
  for (int i = 0; i < 32 / Bits; ++i) sum += part(a, i, Bits, is_a_signed) * part(b, first + i, 8, is_b_signed);
  return sum;
}
}  // namespace hipify

#define HIPIFY_DOT(name, bits, first, T, Parts, Bytes)                                                    \
  HIPIFY_YIELDING HIPIFY_DEVICE T name(T a, T b, T sum) { return ::hipify::dot<bits>(a, b, first, sum); } \
  HIPIFY_YIELDING HIPIFY_DEVICE T name(Parts a, Bytes b, T sum) {                                         \
    return ::hipify::dot<bits>(__builtin_bit_cast(T, a), __builtin_bit_cast(T, b), first, sum);           \
  }
HIPIFY_DOT(__dp4a, 8, 0, int, char4, char4)
HIPIFY_DOT(__dp4a, 8, 0, unsigned, uchar4, uchar4)
HIPIFY_DOT(__dp2a_lo, 16, 0, int, short2, char4)
HIPIFY_DOT(__dp2a_lo, 16, 0, unsigned, ushort2, uchar4)
HIPIFY_DOT(__dp2a_hi, 16, 2, int, short2, char4)
HIPIFY_DOT(__dp2a_hi, 16, 2, unsigned, ushort2, uchar4)
#undef HIPIFY_DOT

#endif
