// Scoped atomics, loads and stores with a cache hint, and questions about an address.
#ifndef HIPIFY_DEVICE_MEMORY_H
#define HIPIFY_DEVICE_MEMORY_H

#include <hipify/common/tools.h>

// What is atomic across the device is atomic across the block.
#define HIPIFY_BLOCK_ATOMIC(name)                              \
  template <class T, class... Values>                          \
  HIPIFY_DEVICE T name##_block(T* address, Values... values) { \
    return name(address, static_cast<T>(values)...);           \
  }
HIPIFY_BLOCK_ATOMIC(atomicAdd)
HIPIFY_BLOCK_ATOMIC(atomicSub)
HIPIFY_BLOCK_ATOMIC(atomicExch)
HIPIFY_BLOCK_ATOMIC(atomicMin)
HIPIFY_BLOCK_ATOMIC(atomicMax)
HIPIFY_BLOCK_ATOMIC(atomicInc)
HIPIFY_BLOCK_ATOMIC(atomicDec)
HIPIFY_BLOCK_ATOMIC(atomicAnd)
HIPIFY_BLOCK_ATOMIC(atomicOr)
HIPIFY_BLOCK_ATOMIC(atomicXor)
HIPIFY_BLOCK_ATOMIC(atomicCAS)
#undef HIPIFY_BLOCK_ATOMIC

namespace hipify {
// Replaces *address with change(*address) in one step, and returns what it held.
template <int Scope, class Word, class Change>
HIPIFY_DEVICE Word update(Word* address, Change change) {
  Word old = __hip_atomic_load(address, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_strong(address, &old, change(old), __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope)) {
  }
  return old;
}

// The widest word, of up to 8 bytes, in which a T can be accessed.
template <class T>
using WordOf __attribute__((may_alias)) =
    typename std::conditional<alignof(T) >= 8, unsigned long long,
                              typename std::conditional<alignof(T) == 4, unsigned,
                                                        typename std::conditional<alignof(T) == 2, unsigned short,
                                                                                  unsigned char>::type>::type>::type;

// Reads past the compute unit's own cache, so that it sees what other blocks have written.
template <int Scope, class T>
HIPIFY_DEVICE T load_coherent(const T* address) {
  WordOf<T> words[sizeof(T) / sizeof(WordOf<T>)];
  for (unsigned i = 0; i < sizeof(T) / sizeof(WordOf<T>); ++i)
    words[i] = __hip_atomic_load(reinterpret_cast<const WordOf<T>*>(address) + i, __ATOMIC_RELAXED, Scope);
  return bit_cast<T>(words);
}

template <int Scope, class T>
HIPIFY_DEVICE void store_coherent(T* address, T value) {
  WordOf<T> words[sizeof(T) / sizeof(WordOf<T>)];
  __builtin_memcpy(words, &value, sizeof(T));
  for (unsigned i = 0; i < sizeof(T) / sizeof(WordOf<T>); ++i)
    __hip_atomic_store(reinterpret_cast<WordOf<T>*>(address) + i, words[i], __ATOMIC_RELAXED, Scope);
}
}  // namespace hipify

// The bus has no wrapping increment, so these two go through compare-and-swap.
HIPIFY_YIELDING HIPIFY_DEVICE unsigned atomicInc_system(unsigned* address, unsigned limit) {
  return ::hipify::update<__HIP_MEMORY_SCOPE_SYSTEM>(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}
HIPIFY_YIELDING HIPIFY_DEVICE unsigned atomicDec_system(unsigned* address, unsigned limit) {
  return ::hipify::update<__HIP_MEMORY_SCOPE_SYSTEM>(address,
                                                     [=](unsigned old) { return old - 1 >= limit ? limit : old - 1; });
}
HIPIFY_YIELDING HIPIFY_DEVICE unsigned short atomicCAS(unsigned short* address, unsigned short expected,
                                                       unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}
HIPIFY_YIELDING HIPIFY_DEVICE long long atomicMin_system(long long* address, long long value) {
  return __hip_atomic_fetch_min(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);
}
HIPIFY_YIELDING HIPIFY_DEVICE long long atomicMax_system(long long* address, long long value) {
  return __hip_atomic_fetch_max(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);
}
HIPIFY_YIELDING HIPIFY_DEVICE long long atomicAnd(long long* address, long long value) {
  return __hip_atomic_fetch_and(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
HIPIFY_YIELDING HIPIFY_DEVICE long long atomicOr(long long* address, long long value) {
  return __hip_atomic_fetch_or(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
HIPIFY_YIELDING HIPIFY_DEVICE long long atomicXor(long long* address, long long value) {
  return __hip_atomic_fetch_xor(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

#define HIPIFY_LOAD(name, ...)                       \
  template <class T, class... Empty>                 \
  HIPIFY_DEVICE T name(const T* address, Empty...) { \
    return __VA_ARGS__;                              \
  }
#define HIPIFY_STORE(name, ...)                                            \
  template <class T, class... Empty>                                       \
  HIPIFY_DEVICE void name(T* address, ::hipify::Same<T> value, Empty...) { \
    __VA_ARGS__;                                                           \
  }
HIPIFY_LOAD(__ldg, *address)
HIPIFY_LOAD(__ldca, *address)
HIPIFY_LOAD(__ldcs, *address)
HIPIFY_LOAD(__ldlu, *address)
HIPIFY_LOAD(__ldcg, ::hipify::load_coherent<__HIP_MEMORY_SCOPE_AGENT>(address))
HIPIFY_LOAD(__ldcv, ::hipify::load_coherent<__HIP_MEMORY_SCOPE_SYSTEM>(address))
HIPIFY_STORE(__stwb, *address = value)
HIPIFY_STORE(__stcs, *address = value)
HIPIFY_STORE(__stcg, ::hipify::store_coherent<__HIP_MEMORY_SCOPE_AGENT>(address, value))
HIPIFY_STORE(__stwt, ::hipify::store_coherent<__HIP_MEMORY_SCOPE_SYSTEM>(address, value))
#undef HIPIFY_LOAD
#undef HIPIFY_STORE

namespace hipify {
// Plain functions, because clang 17 takes these builtins for host functions inside a template.
using FlatAddress = const __attribute__((address_space(0))) void*;
HIPIFY_DEVICE bool is_shared(const void* address) { return __builtin_amdgcn_is_shared((FlatAddress)address); }
HIPIFY_DEVICE bool is_local(const void* address) { return __builtin_amdgcn_is_private((FlatAddress)address); }
}  // namespace hipify

HIPIFY_YIELDING HIPIFY_DEVICE unsigned __isShared(const void* address) { return ::hipify::is_shared(address); }
HIPIFY_YIELDING HIPIFY_DEVICE unsigned __isLocal(const void* address) { return ::hipify::is_local(address); }
HIPIFY_YIELDING HIPIFY_DEVICE unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isLocal(address);
}

#endif
