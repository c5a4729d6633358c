// The original asks by PTX. On AMD GPUs, constants and a kernel's parameters lie in global memory.
#pragma GCC system_header
#pragma once
#ifdef __HIP__
#include <cuda/std/detail/__config>

namespace cuda::device {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
enum class address_space { global, shared, constant, local, grid_constant, cluster_shared };

__device__ inline bool is_address_from(const volatile void* address, address_space space) noexcept {
  const auto* flat = (const __attribute__((address_space(0))) void*)address;
  if (__builtin_amdgcn_is_shared(flat)) return space == address_space::shared || space == address_space::cluster_shared;
  return space == (__builtin_amdgcn_is_private(flat) ? address_space::local : address_space::global);
}

template <class T>
__device__ bool is_object_from(T& object, address_space space) noexcept {
  return is_address_from(__builtin_addressof(object), space);
}
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::device
#endif
