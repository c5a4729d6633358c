// PTX's types, and how a value gets into a register and out of it. A register holds bits, as an unsigned number.
#ifndef HIPIFY_PTX_REGISTERS_H
#define HIPIFY_PTX_REGISTERS_H

#include <hip/hip_runtime.h>
#include <hipify/common/tools.h>

namespace hipify {
namespace ptx {

using U8 = unsigned char;
using U16 = unsigned short;
using U32 = unsigned;
using U64 = unsigned long long;
using S8 = signed char;
using S16 = short;
using S32 = int;
using S64 = long long;
using B8 = U8;
using B16 = U16;
using B32 = U32;
using B64 = U64;
using B128 = unsigned __int128;
using F32 = float;
using F64 = double;
using Pred = bool;

// These two are also the `Format` of half/format.h.
struct F16 {
  U16 bits;

  using One = F16;
  static HIPIFY_HOST_DEVICE float to_float(F16 x) { return __builtin_bit_cast(_Float16, x.bits); }
  static HIPIFY_HOST_DEVICE F16 from_float(float x) { return {__builtin_bit_cast(U16, static_cast<_Float16>(x))}; }
};

struct Bf16 {
  U16 bits;

  using One = Bf16;
  static HIPIFY_HOST_DEVICE float to_float(Bf16 x) { return __builtin_bit_cast(float, U32{x.bits} << 16); }
  static HIPIFY_HOST_DEVICE Bf16 from_float(float x) {
    const U32 word = __builtin_bit_cast(U32, x);
    return {static_cast<U16>(x != x ? 0x7fff : (word + 0x7fff + (word >> 16 & 1)) >> 16)};
  }
};

struct Tf32 {
  U32 bits;
};

template <class T>
struct Packed {
  U32 bits;

  using Half = T;
  HIPIFY_DEVICE T low() const { return __builtin_bit_cast(T, static_cast<U16>(bits)); }
  HIPIFY_DEVICE T high() const { return __builtin_bit_cast(T, static_cast<U16>(bits >> 16)); }
  static HIPIFY_DEVICE Packed of(T low, T high) {
    return {__builtin_bit_cast(U16, low) | U32{__builtin_bit_cast(U16, high)} << 16};
  }
};
using U16x2 = Packed<U16>;
using S16x2 = Packed<S16>;
using F16x2 = Packed<F16>;
using Bf16x2 = Packed<Bf16>;

template <class T, int Count>
struct Vector {
  T elements[Count];

  HIPIFY_DEVICE T& operator[](int index) { return elements[index]; }
  HIPIFY_DEVICE const T& operator[](int index) const { return elements[index]; }
};

// The result of an instruction that writes `first|second`.
template <class T>
struct WithPredicate {
  T first;
  Pred second;
};

// The operations that several families share.
enum class Op {
  Plain,
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Min,
  Max,
  Abs,
  Neg,
  And,
  Or,
  Xor,
  Popc,
  Inc,
  Dec,
  Exch,
  Fma,
  Mad,
  Rcp,
  Sqrt,
  Rsqrt,
  Sin,
  Cos,
  Lg2,
  Ex2,
  Tanh
};

template <class T>
constexpr int kBits = 8 * sizeof(T);
template <class T, class Other>
constexpr bool kIs = std::is_same<T, Other>::value;
template <class T>
constexpr bool kIsInteger = std::is_integral<T>::value;
template <class T>
constexpr bool kIsSigned = std::is_signed<T>::value;
template <class T>
constexpr bool kIsNative = std::is_floating_point<T>::value;
template <class T>
constexpr bool kIsHalf = kIs<T, F16> || kIs<T, Bf16>;
template <class T>
constexpr bool kIsPacked = kIs<T, U16x2> || kIs<T, S16x2> || kIs<T, F16x2> || kIs<T, Bf16x2>;

template <bool Condition, class Yes, class No>
using Either = typename std::conditional<Condition, Yes, No>::type;
template <class T>
using Bits = Either<sizeof(T) == 1, U8,
                    Either<sizeof(T) == 2, U16, Either<sizeof(T) == 4, U32, Either<sizeof(T) == 8, U64, B128>>>>;
template <class T>
using Register = Either<kIs<T, Pred>, Pred, Bits<T>>;

// A register may be wider than the type, and then its low bits count. A constant is converted.
template <class T, class From>
HIPIFY_HOST_DEVICE T read(From from) {
  if constexpr (kIs<T, Pred>)
    return from != 0;
  else if constexpr (kIsNative<T> && kIsSigned<From>)
    return static_cast<T>(from);
  else if constexpr (kIsNative<From>)
    return read<T>(__builtin_bit_cast(Either<sizeof(T) == 8, U64, U32>, Either<sizeof(T) == 8, F64, F32>(from)));
  else
    return __builtin_bit_cast(T, static_cast<Bits<T>>(from));
}

// A wider register gets the sign of a signed integer, and otherwise zeros.
template <class To, class T>
HIPIFY_HOST_DEVICE void write(To& to, T value) {
  if constexpr (kIsInteger<T>)
    to = static_cast<To>(value);
  else
    to = static_cast<To>(__builtin_bit_cast(Bits<T>, value));
}

template <class T>
HIPIFY_DEVICE T same(T value) {
  return value;
}

template <class... T>
HIPIFY_DEVICE void nothing(T...) {}

template <class T, int Count>
HIPIFY_DEVICE T pack(Vector<B64, Count> parts) {
  constexpr int size = kBits<T> / Count;
  T whole = 0;
  for (int i = 0; i < Count; ++i) whole |= static_cast<T>(parts[i] & ~0ull >> (64 - size)) << i * size;
  return whole;
}

template <int Count, class T>
HIPIFY_DEVICE Vector<T, Count> unpack(T whole) {
  Vector<T, Count> parts;
  for (int i = 0; i < Count; ++i) parts[i] = whole >> i * (kBits<T> / Count);
  return parts;
}

template <class T>
HIPIFY_DEVICE T clamped(T value, Same<T> low, Same<T> high) {
  return value < low ? low : value > high ? high : value;
}

// To the range of an integer of up to 32 bits.
HIPIFY_DEVICE S64 saturate(S64 value, int bits, bool is_signed) {
  const S64 high = (S64{1} << (bits - is_signed)) - 1;
  return clamped(value, is_signed ? ~high : 0, high);
}

// The thread's number in its block.
HIPIFY_DEVICE U32 thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

}  // namespace ptx
}  // namespace hipify

#endif
