// The __cvta functions. Only shared memory has addresses of its own, of 32 bits; the others are generic ones.
#ifndef HIPIFY_DEVICE_ADDRESSES_H
#define HIPIFY_DEVICE_ADDRESSES_H

#include <hipify/common/tools.h>

HIPIFY_YIELDING HIPIFY_DEVICE size_t __cvta_generic_to_shared(const void* address) {
  return static_cast<unsigned>((size_t)(const __attribute__((address_space(3))) void*)address);
}
HIPIFY_YIELDING HIPIFY_DEVICE void* __cvta_shared_to_generic(size_t address) {
  return (void*)(__attribute__((address_space(3))) void*)address;
}

#define HIPIFY_GENERIC(space)                                                           \
  HIPIFY_YIELDING HIPIFY_DEVICE size_t __cvta_generic_to_##space(const void* address) { \
    return reinterpret_cast<size_t>(address);                                           \
  }                                                                                     \
  HIPIFY_YIELDING HIPIFY_DEVICE void* __cvta_##space##_to_generic(size_t address) {     \
    return reinterpret_cast<void*>(address);                                            \
  }
HIPIFY_GENERIC(global)
HIPIFY_GENERIC(constant)
HIPIFY_GENERIC(grid_constant)
HIPIFY_GENERIC(local)
#undef HIPIFY_GENERIC

#endif
