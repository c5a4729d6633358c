// The PTX instructions on which libcu++ builds <cuda/std/bit>, <cuda/bit> and its clocks.
#ifndef HIPIFY_LIBCUDACXX_INSTRUCTIONS_H
#define HIPIFY_LIBCUDACXX_INSTRUCTIONS_H
#ifdef __HIP__

#include <hipify/libcudacxx/clock.h>

#include <cuda/std/detail/__config>
#include <hipify/common/hide_macros.inc>

#include <hipify/ptx/bits.h>

namespace cuda::ptx {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
template <class T>
HIPIFY_DEVICE unsigned bfind(T value) {
  return ::hipify::ptx::highest_bit<false>(value);
}

template <class T>
HIPIFY_DEVICE unsigned bfind_shiftamt(T value) {
  return ::hipify::ptx::highest_bit<true>(value);
}

template <class T>
HIPIFY_DEVICE T shl(T value, unsigned count) {
  return ::hipify::ptx::shift_left(value, count);
}

template <class T>
HIPIFY_DEVICE T shr(T value, unsigned count) {
  return ::hipify::ptx::shift_right(value, count);
}

HIPIFY_DEVICE unsigned bmsk_clamp(unsigned start, unsigned width) {
  return ::hipify::ptx::bit_mask<true>(start, width);
}
HIPIFY_DEVICE unsigned bmsk_wrap(unsigned start, unsigned width) {
  return ::hipify::ptx::bit_mask<false>(start, width);
}

#define HIPIFY_PERMUTATION(name, mode)                                                                        \
  template <class T>                                                                                          \
  HIPIFY_DEVICE unsigned name(T low, T high, unsigned selector) {                                             \
    using namespace ::hipify::ptx;                                                                            \
    return permute<Permutation::mode>(::hipify::bit_cast<U32>(low), ::hipify::bit_cast<U32>(high), selector); \
  }
HIPIFY_PERMUTATION(prmt, Plain)
HIPIFY_PERMUTATION(prmt_f4e, F4e)
HIPIFY_PERMUTATION(prmt_b4e, B4e)
HIPIFY_PERMUTATION(prmt_rc8, Rc8)
HIPIFY_PERMUTATION(prmt_ecl, Ecl)
HIPIFY_PERMUTATION(prmt_ecr, Ecr)
HIPIFY_PERMUTATION(prmt_rc16, Rc16)
#undef HIPIFY_PERMUTATION

HIPIFY_DEVICE __UINT64_TYPE__ get_sreg_clock64() { return ::clock64(); }
HIPIFY_DEVICE __UINT64_TYPE__ get_sreg_globaltimer() { return ::hipify::nanoseconds_now(); }
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::ptx

#include <hipify/common/restore_macros.inc>
#endif
#endif
