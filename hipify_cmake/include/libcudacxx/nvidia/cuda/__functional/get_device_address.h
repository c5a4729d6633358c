// The original calls CUDA's runtime, and <cuda/functional> includes it.
#pragma GCC system_header
#pragma once
#ifdef __HIP__
#include <hip/hip_runtime.h>

#include <stdexcept>

namespace cuda {
template <class T>
__host__ __device__ T* get_device_address(T& object) {
  void* address = (void*)__builtin_addressof(object);
#ifndef __HIP_DEVICE_COMPILE__
  if (const hipError_t error = hipGetSymbolAddress(&address, static_cast<const void*>(address)))
    throw ::std::runtime_error(hipGetErrorString(error));
#endif
  return static_cast<T*>(address);
}
}  // namespace cuda
#endif
