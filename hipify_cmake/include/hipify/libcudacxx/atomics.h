// Atomic operations with a scope, on any object of up to 8 bytes. For the device's pass only.
#ifndef HIPIFY_LIBCUDACXX_ATOMICS_H
#define HIPIFY_LIBCUDACXX_ATOMICS_H

#include <hipify/answers/atomics_begin.inc>
#include <hipify/common/tools.h>

#include <cstdint>

namespace hipify::atomics {

template <class T>
using Bits = ::std::conditional_t<
    sizeof(T) == 1, uint8_t,
    ::std::conditional_t<sizeof(T) == 2, uint16_t, ::std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>>;

template <class T>
HIPIFY_DEVICE Bits<T>* bits_at(T* address) {
  static_assert(sizeof(T) == sizeof(Bits<T>), "AMD GPUs have atomic operations on 1, 2, 4 and 8 bytes only");
  return reinterpret_cast<Bits<T>*>(address);
}

template <int Scope>
HIPIFY_DEVICE void fence(int order) {
#define HIPIFY_FENCE(order)                                                           \
  (Scope == __HIP_MEMORY_SCOPE_WORKGROUP ? __builtin_amdgcn_fence(order, "workgroup") \
   : Scope == __HIP_MEMORY_SCOPE_AGENT   ? __builtin_amdgcn_fence(order, "agent")     \
                                         : __builtin_amdgcn_fence(order, ""))
  if (order == __ATOMIC_CONSUME || order == __ATOMIC_ACQUIRE) HIPIFY_FENCE(__ATOMIC_ACQUIRE);
  if (order == __ATOMIC_RELEASE) HIPIFY_FENCE(__ATOMIC_RELEASE);
  if (order == __ATOMIC_ACQ_REL) HIPIFY_FENCE(__ATOMIC_ACQ_REL);
  if (order == __ATOMIC_SEQ_CST) HIPIFY_FENCE(__ATOMIC_SEQ_CST);
#undef HIPIFY_FENCE
}

template <int Scope, class T>
HIPIFY_DEVICE T load(T* address, int order) {
  return __builtin_bit_cast(T, __hip_atomic_load(bits_at(address), order, Scope));
}

template <int Scope, class T>
HIPIFY_DEVICE void store(T* address, Same<T> value, int order) {
  __hip_atomic_store(bits_at(address), __builtin_bit_cast(Bits<T>, value), order, Scope);
}

template <int Scope, class T>
HIPIFY_DEVICE T exchange(T* address, Same<T> value, int order) {
  return __builtin_bit_cast(T,
                            __hip_atomic_exchange(bits_at(address), __builtin_bit_cast(Bits<T>, value), order, Scope));
}

template <int Scope, class T>
HIPIFY_DEVICE bool compare_exchange(T* address, T* expected, Same<T> desired, int success, int failure) {
  // A failure only reads, so it releases nothing.
  const int reading = failure == __ATOMIC_RELEASE   ? __ATOMIC_RELAXED
                      : failure == __ATOMIC_ACQ_REL ? __ATOMIC_ACQUIRE
                                                    : failure;
  Bits<T> found = __builtin_bit_cast(Bits<T>, *expected);
  const bool is_done = __hip_atomic_compare_exchange_strong(
      bits_at(address), &found, __builtin_bit_cast(Bits<T>, desired), success, reading, Scope);
  if (!is_done) __builtin_memcpy(static_cast<void*>(expected), &found, sizeof(T));
  return is_done;
}

template <int Scope, class T, class Change>
HIPIFY_DEVICE T update(T* address, int order, Change change) {
  T old = load<Scope>(address, __ATOMIC_RELAXED);
  while (!compare_exchange<Scope>(address, &old, change(old), order, __ATOMIC_RELAXED)) {
  }
  return old;
}

template <int Scope, class T, class Value>
HIPIFY_DEVICE T fetch_add(T* address, Value value, int order) {
  if constexpr (::std::is_pointer_v<T>)
    return reinterpret_cast<T>(
        __hip_atomic_fetch_add(bits_at(address), value * sizeof(::std::remove_pointer_t<T>), order, Scope));
  else if constexpr (::std::is_arithmetic_v<T>)
    return __hip_atomic_fetch_add(address, static_cast<T>(value), order, Scope);
  else
    return update<Scope>(address, order, [value](T old) -> T { return old + value; });
}

// PCIe carries an addition, but no subtraction.
template <int Scope, class T, class Value>
HIPIFY_DEVICE T fetch_sub(T* address, Value value, int order) {
  if constexpr (::std::is_integral_v<Value>)
    return fetch_add<Scope>(address, 0 - static_cast<uint64_t>(value), order);
  else
    return fetch_add<Scope>(address, -value, order);
}

#define HIPIFY_FETCH(name, ...)                                                     \
  template <int Scope, class T>                                                     \
  HIPIFY_DEVICE T name(T* address, Same<T> value, int order) {                      \
    if constexpr (::std::is_integral_v<T>)                                          \
      return __hip_atomic_##name(address, value, order, Scope);                     \
    else                                                                            \
      return update<Scope>(address, order, [value](T old) { return __VA_ARGS__; }); \
  }
HIPIFY_FETCH(fetch_and, old& value)
HIPIFY_FETCH(fetch_or, old | value)
HIPIFY_FETCH(fetch_xor, old ^ value)
HIPIFY_FETCH(fetch_min, old < value ? old : value)
HIPIFY_FETCH(fetch_max, old > value ? old : value)
#undef HIPIFY_FETCH

}  // namespace hipify::atomics

#include <hipify/answers/atomics_end.inc>
#endif
