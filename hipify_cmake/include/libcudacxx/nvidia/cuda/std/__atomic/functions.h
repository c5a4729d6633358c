// The operations beneath cuda::atomic and atomic_ref, under the names that libcu++ calls in device code.
#pragma GCC system_header
#pragma once
#include <cuda/std/detail/__config>
#include <cuda/std/__atomic/functions/host.h>
#include <cuda/std/__atomic/scopes.h>

#ifdef __HIP_DEVICE_COMPILE__
#include <hipify/libcudacxx/atomics.h>

namespace hipify::atomics {
template <class Tag>
constexpr int kScope = __is_same(Tag, ::cuda::std::__thread_scope_block_tag)    ? __HIP_MEMORY_SCOPE_WORKGROUP
                       : __is_same(Tag, ::cuda::std::__thread_scope_system_tag) ? __HIP_MEMORY_SCOPE_SYSTEM
                                                                                : __HIP_MEMORY_SCOPE_AGENT;
}

namespace cuda::std {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
template <class Tag>
HIPIFY_DEVICE void __atomic_thread_fence_cuda(int order, Tag) {
  ::hipify::atomics::fence<::hipify::atomics::kScope<Tag>>(order);
}

HIPIFY_DEVICE void __atomic_signal_fence_cuda(int order) { __atomic_signal_fence(order); }

template <class T, class Tag>
HIPIFY_DEVICE ::hipify::Same<T> __atomic_load_n_cuda(T* address, int order, Tag) {
  return ::hipify::atomics::load<::hipify::atomics::kScope<Tag>>(const_cast<::hipify::Same<T>*>(address), order);
}

template <class T, class Value, class Tag>
HIPIFY_DEVICE bool __atomic_compare_exchange_cuda(T* address, Value* expected, Value desired, bool, int success,
                                                  int failure, Tag) {
  return ::hipify::atomics::compare_exchange<::hipify::atomics::kScope<Tag>>(const_cast<::hipify::Same<T>*>(address),
                                                                             expected, desired, success, failure);
}

#define HIPIFY_ATOMIC(name, operation)                                                                           \
  template <class T, class Value, class Tag>                                                                     \
  HIPIFY_DEVICE auto name(T* address, Value value, int order, Tag) {                                             \
    return ::hipify::atomics::operation<::hipify::atomics::kScope<Tag>>(const_cast<::hipify::Same<T>*>(address), \
                                                                        value, order);                           \
  }
HIPIFY_ATOMIC(__atomic_store_n_cuda, store)
HIPIFY_ATOMIC(__atomic_exchange_n_cuda, exchange)
HIPIFY_ATOMIC(__atomic_fetch_add_cuda, fetch_add)
HIPIFY_ATOMIC(__atomic_fetch_sub_cuda, fetch_sub)
HIPIFY_ATOMIC(__atomic_fetch_and_cuda, fetch_and)
HIPIFY_ATOMIC(__atomic_fetch_or_cuda, fetch_or)
HIPIFY_ATOMIC(__atomic_fetch_xor_cuda, fetch_xor)
HIPIFY_ATOMIC(__atomic_fetch_min_cuda, fetch_min)
HIPIFY_ATOMIC(__atomic_fetch_max_cuda, fetch_max)
#undef HIPIFY_ATOMIC
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::std
#endif
