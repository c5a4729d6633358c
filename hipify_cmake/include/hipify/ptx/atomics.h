// atom and red.
#ifndef HIPIFY_PTX_ATOMICS_H
#define HIPIFY_PTX_ATOMICS_H

#include <hipify/ptx/bits.h>
#include <hipify/ptx/integers.h>
#include <hipify/ptx/memory.h>
#include <hipify/ptx/reals.h>

#include <hipify/answers/atomics_begin.inc>

namespace hipify {
namespace ptx {

// What an atomic operation or a reduction makes of two values.
template <Op O, class T>
HIPIFY_DEVICE T combined(T old, T value) {
  if constexpr (O == Op::Inc)
    return old >= value ? 0 : old + 1;
  else if constexpr (O == Op::Dec)
    return old - 1 >= value ? value : old - 1;
  else if constexpr (O == Op::And || O == Op::Or || O == Op::Xor)
    return bitwise<O>(old, value);
  else if constexpr (kIsInteger<T>)
    return integer<O>(old, value);
  else if constexpr (O == Op::Add)
    return real<O>(old, value);
  else
    return extreme<O>(old, value);
}

template <Op O, Scope S, class T>
HIPIFY_DEVICE T fetch(T* address, T value) {
  constexpr int order = __ATOMIC_RELAXED, scope = kScope<S>;
  if constexpr (O == Op::Exch)
    return __hip_atomic_exchange(address, value, order, scope);
  else if constexpr (O == Op::Add && (kIsInteger<T> || kIsNative<T>))
    return __hip_atomic_fetch_add(address, value, order, scope);
  else if constexpr (O == Op::And)
    return __hip_atomic_fetch_and(address, value, order, scope);
  else if constexpr (O == Op::Or)
    return __hip_atomic_fetch_or(address, value, order, scope);
  else if constexpr (O == Op::Xor)
    return __hip_atomic_fetch_xor(address, value, order, scope);
  else if constexpr (O == Op::Min && kIsInteger<T>)
    return __hip_atomic_fetch_min(address, value, order, scope);
  else if constexpr (O == Op::Max && kIsInteger<T>)
    return __hip_atomic_fetch_max(address, value, order, scope);
  else
    return read<T>(update<scope>(reinterpret_cast<Bits<T>*>(address),
                                 [=](Bits<T> old) { return bits_of(combined<O>(read<T>(old), value)); }));
}

// Each element of a vector is updated by itself.
template <Op Operation, Order O, Scope S, class T, int Count>
HIPIFY_DEVICE Vector<T, Count> atomic(char* address, Vector<T, Count> values) {
  const Ordered<O, S> ordered;
  for (int i = 0; i < Count; ++i) values[i] = fetch<Operation, S>(reinterpret_cast<T*>(address) + i, values[i]);
  return values;
}

template <Order O, Scope S, class T>
HIPIFY_DEVICE T compare_and_swap(char* address, T expected, T value) {
  const Ordered<O, S> ordered;
  __hip_atomic_compare_exchange_strong(reinterpret_cast<T*>(address), &expected, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, kScope<S>);
  return expected;
}

}  // namespace ptx
}  // namespace hipify

#include <hipify/answers/atomics_end.inc>

#endif
