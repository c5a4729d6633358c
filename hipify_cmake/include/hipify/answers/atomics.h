// Integer atomics that also reach memory across PCIe; see atomics_begin.inc. This comes before HIP's headers.
#ifndef HIPIFY_ANSWERS_ATOMICS_H
#define HIPIFY_ANSWERS_ATOMICS_H

#define HIPIFY_ON_DEVICE __attribute__((device, always_inline)) inline

extern "C++" {
namespace hipify {
namespace bus {
// Shared memory is on the chip, so it keeps the GPU's own instructions.
HIPIFY_ON_DEVICE bool is_on_chip(const volatile void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}

// A change that changes nothing is not written, which spares most rounds of a contended minimum.
template <class T, class Change>
HIPIFY_ON_DEVICE T update(T* address, int order, int scope, Change change) {
  T old = __hip_atomic_load(address, __ATOMIC_RELAXED, scope);
  while ((order != __ATOMIC_RELAXED || change(old) != old) &&
         !__hip_atomic_compare_exchange_strong(address, &old, change(old), order, __ATOMIC_RELAXED, scope)) {
  }
  return old;
}

// The compiler sees to floating-point numbers itself.
#define HIPIFY_FETCH(name, ...)                                                                             \
  template <class T, class Value>                                                                           \
  HIPIFY_ON_DEVICE T name(T* address, Value given, int order, int scope) {                                  \
    const T value = given;                                                                                  \
    if (!__is_integral(T) || is_on_chip(address)) return __hip_atomic_##name(address, value, order, scope); \
    return update(address, order, scope, [value](T old) -> T { return __VA_ARGS__; });                      \
  }
HIPIFY_FETCH(fetch_min, value < old ? value : old)
HIPIFY_FETCH(fetch_max, value > old ? value : old)
HIPIFY_FETCH(fetch_and, old& value)
HIPIFY_FETCH(fetch_or, old | value)
HIPIFY_FETCH(fetch_xor, old ^ value)
#undef HIPIFY_FETCH

// With the greatest limit, these two are additions.
HIPIFY_ON_DEVICE unsigned increment(unsigned* address, unsigned limit) {
  if (limit == ~0u) return __hip_atomic_fetch_add(address, 1u, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  if (is_on_chip(address)) return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "agent");
  return update(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT,
                [limit](unsigned old) { return old >= limit ? 0 : old + 1; });
}

HIPIFY_ON_DEVICE unsigned decrement(unsigned* address, unsigned limit) {
  if (limit == ~0u) return __hip_atomic_fetch_add(address, ~0u, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  if (is_on_chip(address)) return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "agent");
  return update(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT,
                [limit](unsigned old) { return old - 1 >= limit ? limit : old - 1; });
}
}  // namespace bus
}  // namespace hipify
}

#undef HIPIFY_ON_DEVICE

#endif
