// Logic, shifts and bit fields.
#ifndef HIPIFY_PTX_BITS_H
#define HIPIFY_PTX_BITS_H

#include <hipify/ptx/registers.h>

namespace hipify {
namespace ptx {

enum class Permutation { Plain, F4e, B4e, Rc8, Ecl, Ecr, Rc16 };

template <Op O, class T>
HIPIFY_DEVICE T bitwise(T a, T b) {
  return O == Op::Plain ? a : O == Op::And ? a & b : O == Op::Or ? a | b : a ^ b;
}

template <class T>
HIPIFY_DEVICE T inverted(T a) {
  return ~a;
}

template <class T>
HIPIFY_DEVICE T is_zero(T a) {
  return !a;
}

// Each bit of the result is the bit of the table that the operands' bits name. A constant table folds away.
HIPIFY_DEVICE U32 look_up(U32 a, U32 b, U32 c, U32 table) {
  const auto choose = [](U32 by, U32 set, U32 clear) { return (by & set) | (~by & clear); };
  const auto by_c = [=](int row) { return choose(c, -(table >> (row + 1) & 1), -(table >> row & 1)); };
  return choose(a, choose(b, by_c(6), by_c(4)), choose(b, by_c(2), by_c(0)));
}

template <class T>
HIPIFY_DEVICE T shift_left(T a, U32 distance) {
  return distance < kBits<T> ? static_cast<Bits<T>>(a) << distance : 0;
}

template <class T>
HIPIFY_DEVICE T shift_right(T a, U32 distance) {
  return distance < kBits<T> ? a >> distance : a < 0 ? static_cast<T>(-1) : 0;
}

template <bool Clamps>
HIPIFY_DEVICE U32 limited(U32 distance) {
  return Clamps ? clamped(distance, 0, 32) : distance % 32;
}

template <bool Left, bool Clamps>
HIPIFY_DEVICE U32 funnel_shift(U32 low, U32 high, U32 distance) {
  const U64 both = U64{high} << 32 | low;
  return Left ? both << limited<Clamps>(distance) >> 32 : both >> limited<Clamps>(distance);
}

HIPIFY_DEVICE U32 count_ones(U64 a) { return __builtin_popcountll(a); }
HIPIFY_DEVICE U32 leading_zeros(U32 a) { return a ? __builtin_clz(a) : 32; }
HIPIFY_DEVICE U32 leading_zeros(U64 a) { return a ? __builtin_clzll(a) : 64; }
HIPIFY_DEVICE U32 reversed(U32 a) { return __builtin_bitreverse32(a); }
HIPIFY_DEVICE U64 reversed(U64 a) { return __builtin_bitreverse64(a); }
HIPIFY_DEVICE U32 nth_set_bit(U32 mask, U32 base, S32 offset) { return hipify__fns(mask, base, offset); }

// The highest bit that differs from the sign.
template <bool AsShift, class T>
HIPIFY_DEVICE U32 highest_bit(T a) {
  const U32 zeros = leading_zeros(static_cast<Bits<T>>(a < 0 ? ~a : a));
  return zeros == kBits<T> ? ~0u : AsShift ? zeros : kBits<T> - 1 - zeros;
}

template <class T>
HIPIFY_DEVICE T low_ones(U32 count) {
  return ~shift_left(~T{0}, count);
}

// Of a position or a length in a 32-bit word, eight bits count.
template <class T>
HIPIFY_DEVICE U32 field_measure(U32 given) {
  return sizeof(T) == 4 ? given % 256 : given;
}

template <class T>
HIPIFY_DEVICE T extract_field(T word, U32 position, U32 length) {
  position = field_measure<T>(position), length = field_measure<T>(length);
  const T shifted = shift_right(word, position), mask = low_ones<T>(length);
  const bool is_negative = kIsSigned<T> && length && shift_right(shifted, length - 1) & 1;
  return is_negative ? shifted | ~mask : shifted & mask;
}

template <class T>
HIPIFY_DEVICE T insert_field(T field, T word, U32 position, U32 length) {
  const T mask = shift_left(low_ones<T>(field_measure<T>(length)), field_measure<T>(position));
  return (word & ~mask) | (shift_left(field, field_measure<T>(position)) & mask);
}

template <bool Clamps, class T>
HIPIFY_DEVICE T extend(T word, U32 length) {
  return extract_field(word, 0, limited<Clamps>(length));
}

template <bool Clamps>
HIPIFY_DEVICE U32 bit_mask(U32 position, U32 length) {
  return shift_left(low_ones<U32>(limited<Clamps>(length)), limited<Clamps>(position));
}

// A digit of the selector names a byte, and its highest bit asks for that byte's sign. A mode has four selectors.
template <Permutation Mode>
HIPIFY_DEVICE U32 permute(U32 low, U32 high, U32 selector) {
  constexpr U64 selectors = Mode == Permutation::F4e   ? 0x6543'5432'4321'3210
                            : Mode == Permutation::B4e ? 0x0123'7012'6701'5670
                            : Mode == Permutation::Rc8 ? 0x3333'2222'1111'0000
                            : Mode == Permutation::Ecl ? 0x3333'3222'3211'3210
                            : Mode == Permutation::Ecr ? 0x3210'2210'1110'0000
                                                       : 0x3232'1010'3232'1010;
  if constexpr (Mode != Permutation::Plain) selector = selectors >> selector % 4 * 16;
  const U32 digits = (selector & 0xf) | (selector & 0xf0) << 4 | (selector & 0xf00) << 8 | (selector & 0xf000) << 12;
  const U32 bytes = __builtin_amdgcn_perm(high, low, digits & 0x07070707);
  const U32 signs = (bytes >> 7 & 0x01010101) * 0xff, wants_sign = (digits >> 3 & 0x01010101) * 0xff;
  return (bytes & ~wants_sign) | (signs & wants_sign);
}

}  // namespace ptx
}  // namespace hipify

#endif
