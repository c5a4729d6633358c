// The formats of the elements of A and B, as they lie in a register.
#ifndef HIPIFY_MMA_FORMATS_H
#define HIPIFY_MMA_FORMATS_H

#include <hipify/common/tools.h>

namespace hipify {
namespace mma {

struct F16 {
  using Sum = float;
  static constexpr int bits = 16;
  static HIPIFY_DEVICE float element(unsigned word, int index) {
    return bit_cast<_Float16>(static_cast<unsigned short>(word >> 16 * index));
  }
  static HIPIFY_DEVICE unsigned word(float low, float high) {
    return bit_cast<unsigned short>(static_cast<_Float16>(low)) |
           unsigned{bit_cast<unsigned short>(static_cast<_Float16>(high))} << 16;
  }
};

struct BF16 {
  using Sum = float;
  static constexpr int bits = 16;
  static HIPIFY_DEVICE float element(unsigned word, int index) { return bit_cast<float>(word >> 16 * index << 16); }
};

// A float whose last 13 bits do not count.
struct TF32 {
  using Sum = float;
  static constexpr int bits = 32;
  static constexpr unsigned ignored = 0x1fff;
  static HIPIFY_DEVICE float element(unsigned word, int) { return bit_cast<float>(word & ~ignored); }
};

template <int Bits, bool IsSigned>
struct Integer {
  using Sum = int;
  static constexpr int bits = Bits;
  static HIPIFY_DEVICE int element(unsigned word, int index) {
    const unsigned at_top = word << (32 - Bits * (index + 1));
    return IsSigned ? static_cast<int>(at_top) >> (32 - Bits) : static_cast<int>(at_top >> (32 - Bits));
  }
};
using S8 = Integer<8, true>;
using U8 = Integer<8, false>;
using S4 = Integer<4, true>;
using U4 = Integer<4, false>;

// Single bits. An exclusive or, or else an and, takes the place of their product.
template <bool IsExclusive>
struct Bit {
  using Sum = int;
  static constexpr int bits = 1;
};

// Sums of integers wrap around.
HIPIFY_DEVICE int plus(int a, int b) { return static_cast<int>(0u + a + b); }
HIPIFY_DEVICE float plus(float a, float b) { return a + b; }

// Adds the products of the elements of two registers to a sum.
template <class A, class B>
HIPIFY_DEVICE typename A::Sum add_products(A, B, unsigned a, unsigned b, typename A::Sum sum) {
#pragma unroll
  for (int index = 0; index < 32 / A::bits; ++index) sum = plus(sum, A::element(a, index) * B::element(b, index));
  return sum;
}

template <bool IsExclusive>
HIPIFY_DEVICE int add_products(Bit<IsExclusive>, Bit<IsExclusive>, unsigned a, unsigned b, int sum) {
  return plus(sum, __builtin_popcount(IsExclusive ? a ^ b : a & b));
}

}  // namespace mma
}  // namespace hipify

#endif
