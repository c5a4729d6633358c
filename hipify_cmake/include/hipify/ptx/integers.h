// Integer arithmetic, which wraps around, and carry chains.
#ifndef HIPIFY_PTX_INTEGERS_H
#define HIPIFY_PTX_INTEGERS_H

#include <hipify/ptx/registers.h>

namespace hipify {
namespace ptx {

enum class Part { Lo, Hi, Wide };

// A division by zero gives all ones.
template <Op O, bool Relu = false, class T>
HIPIFY_DEVICE T integer(T a, T b) {
  if constexpr (kIsPacked<T>) {
    return T::of(integer<O, Relu>(a.low(), b.low()), integer<O, Relu>(a.high(), b.high()));
  } else if constexpr (O == Op::Div || O == Op::Rem) {
    if (b == 0) return static_cast<T>(-1);
    if (kIsSigned<T> && b == static_cast<T>(-1)) return O == Op::Div ? integer<Op::Sub, false, T>(0, a) : 0;
    return O == Op::Div ? a / b : a % b;
  } else {
    const Bits<T> x = a, y = b;
    const T result = O == Op::Add ? x + y : O == Op::Sub ? x - y : (O == Op::Min) == (a < b) ? x : y;
    return Relu && result < 0 ? 0 : result;
  }
}

template <Op O>
HIPIFY_DEVICE S32 saturated(S64 a, S64 b) {
  return saturate(integer<O>(a, b), 32, true);
}

template <Op O, class T>
HIPIFY_DEVICE T signed_integer(T a) {
  return O == Op::Neg || a < 0 ? integer<Op::Sub, false, T>(0, a) : a;
}

// The register takes as many of the result's bits as it has.
template <Part P, bool Saturates = false, class T>
HIPIFY_DEVICE U64 multiply(T a, T b, U64 addend = 0) {
  U64 product = static_cast<U64>(a) * static_cast<U64>(b);
  if constexpr (P == Part::Hi && sizeof(T) == 8)
    product = static_cast<B128>(a) * static_cast<B128>(b) >> 64;
  else if constexpr (P == Part::Hi)
    product >>= kBits<T>;
  return Saturates ? saturated<Op::Add>(static_cast<S32>(product), static_cast<S32>(addend)) : product + addend;
}

template <Part P, bool Saturates, class T>
HIPIFY_DEVICE T multiply24(T a, T b, T addend = 0) {
  const auto low_bits = [](U32 word) -> S64 { return static_cast<T>(word << 8) >> 8; };
  const T product = low_bits(a) * low_bits(b) >> (P == Part::Hi ? 16 : 0);
  return Saturates ? saturated<Op::Add>(product, addend) : integer<Op::Add>(product, addend);
}

template <class T>
HIPIFY_DEVICE T add_distance(T a, T b, T sum) {
  return integer<Op::Add>(sum, a < b ? integer<Op::Sub>(b, a) : integer<Op::Sub>(a, b));
}

template <int Size, Part P, class A, class B>
HIPIFY_DEVICE U32 dot_product(A a, B b, U32 sum) {
  return dot<Size>(a, b, P == Part::Hi ? 2 : 0, sum);
}

// A chain may run through several functions, so the flag must be found without being passed. Shared memory is
// the only such place that a thread has. Where the functions are inlined, the optimiser keeps it in a register.
HIPIFY_DEVICE bool& carry_flag() {
  __shared__ bool flags[1024];
  return flags[thread_rank()];
}

// As on NVIDIA's GPUs, a subtraction adds the complement, so it sets the flag where it does not borrow.
template <Op O, bool Takes, bool Gives, class T>
HIPIFY_DEVICE T carrying(T a, T b) {
  const Bits<T> x = a, y = O == Op::Sub ? ~b : b, carry = Takes ? carry_flag() : O == Op::Sub;
  Bits<T> sum;
  const bool first = __builtin_add_overflow(x, y, &sum), second = __builtin_add_overflow(sum, carry, &sum);
  if constexpr (Gives) carry_flag() = first | second;
  return sum;
}

template <Part P, bool Takes, bool Gives, class T>
HIPIFY_DEVICE T multiply_carrying(T a, T b, T addend) {
  return carrying<Op::Add, Takes, Gives, T>(multiply<P>(a, b), addend);
}

}  // namespace ptx
}  // namespace hipify

#endif
