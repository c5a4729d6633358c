// Atomics of more than 8 bytes carry a lock. The original waits for it in a loop of its own, which never ends
// where another lane of the wavefront holds it.
#pragma GCC system_header
#pragma once
#include <hipify/async/lockstep.h>

#include <cuda/std/__atomic/types/base.h>

namespace cuda::std {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
template <class T>
struct __atomic_locked_storage {
  using __underlying_t = T;
  static constexpr __atomic_tag __tag = __atomic_tag::__atomic_locked_tag;

  explicit constexpr __atomic_locked_storage() noexcept = default;
  _CCCL_HOST_DEVICE constexpr explicit __atomic_locked_storage(T first) noexcept : value(first), lock{} {}

  // Gives the value from before the change.
  template <class Scope, class Change>
  _CCCL_HOST_DEVICE T update(Change change) const volatile {
    auto& self = const_cast<__atomic_locked_storage&>(*this);
    T old;
    for (bool is_done = false; !is_done; ::hipify::rejoin()) {
      is_done = !__atomic_exchange_dispatch(&self.lock, 1, memory_order_seq_cst, Scope{});
      if (is_done) {
        old = self.value;
        change(self.value);
        __atomic_store_dispatch(&self.lock, 0, memory_order_seq_cst, Scope{});
      }
    }
    return old;
  }

  T value;
  mutable __atomic_storage<int> lock;
};

template <class Storage, class T, __atomic_storage_is_locked<Storage> = 0>
_CCCL_HOST_DEVICE void __atomic_init_dispatch(Storage* storage, T value) {
  __atomic_assign_volatile(&storage->value, value);
}

template <class Storage, class Scope, __atomic_storage_is_locked<Storage> = 0>
_CCCL_HOST_DEVICE auto __atomic_load_dispatch(const Storage* storage, memory_order, Scope = {}) {
  return storage->template update<Scope>([](auto&) {});
}

#define HIPIFY_CHANGE(name, assignment)                                                                    \
  template <class Storage, class T, class Scope, __atomic_storage_is_locked<Storage> = 0>                  \
  _CCCL_HOST_DEVICE auto __atomic_##name##_dispatch(Storage* storage, T given, memory_order, Scope = {}) { \
    return storage->template update<Scope>([&](auto& value) { value assignment given; });                  \
  }
HIPIFY_CHANGE(store, =)
HIPIFY_CHANGE(exchange, =)
HIPIFY_CHANGE(fetch_add, +=)
HIPIFY_CHANGE(fetch_sub, -=)
HIPIFY_CHANGE(fetch_and, &=)
HIPIFY_CHANGE(fetch_or, |=)
HIPIFY_CHANGE(fetch_xor, ^=)
#undef HIPIFY_CHANGE

#define HIPIFY_COMPARE_EXCHANGE(name)                                                                             \
  template <class Storage, class T, class Scope, __atomic_storage_is_locked<Storage> = 0>                         \
  _CCCL_HOST_DEVICE bool name(Storage* storage, T* expected, T desired, memory_order, memory_order, Scope = {}) { \
    bool is_equal;                                                                                                \
    *expected = storage->template update<Scope>([&](T& value) {                                                   \
      if ((is_equal = value == *expected)) value = desired;                                                       \
    });                                                                                                           \
    return is_equal;                                                                                              \
  }
HIPIFY_COMPARE_EXCHANGE(__atomic_compare_exchange_strong_dispatch)
HIPIFY_COMPARE_EXCHANGE(__atomic_compare_exchange_weak_dispatch)
#undef HIPIFY_COMPARE_EXCHANGE
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::std
