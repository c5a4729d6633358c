// The few PTX instructions on which libcu++ builds <cuda/std/bit>, <cuda/bit> and its clocks.
#ifndef HIPIFY_LIBCUDACXX_INSTRUCTIONS_H
#define HIPIFY_LIBCUDACXX_INSTRUCTIONS_H
#ifdef __HIP__

#include <hipify/libcudacxx/clock.h>

#include <cuda/std/detail/__config>

namespace cuda::ptx {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
template <class Unsigned>
HIPIFY_DEVICE unsigned bfind(Unsigned value) {
  return value ? 63 - __builtin_clzll(value) : ~0u;
}

template <class T>
HIPIFY_DEVICE T shl(T value, unsigned count) {
  return count < 8 * sizeof(T) ? value << count : 0;
}

template <class T>
HIPIFY_DEVICE T shr(T value, unsigned count) {
  return count < 8 * sizeof(T) ? value >> count : value < 0 ? -1 : 0;
}

HIPIFY_DEVICE unsigned bmsk_clamp(unsigned start, unsigned width) { return shl(shl(1u, width) - 1, start); }
HIPIFY_DEVICE unsigned prmt(unsigned low, unsigned high, unsigned bytes) { return ::__byte_perm(low, high, bytes); }
HIPIFY_DEVICE unsigned long long get_sreg_clock64() { return ::clock64(); }
HIPIFY_DEVICE unsigned long long get_sreg_globaltimer() { return ::hipify::nanoseconds_now(); }
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::ptx

#endif
#endif
