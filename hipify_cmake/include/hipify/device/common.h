#ifndef HIPIFY_DEVICE_COMMON_H
#define HIPIFY_DEVICE_COMMON_H

#include <type_traits>

#define HIPIFY_DEVICE __device__ inline __attribute__((always_inline))
#define HIPIFY_HOST_DEVICE __host__ HIPIFY_DEVICE

// A template loses to a plain function with the same parameters, so the user's or a newer ROCm's definition wins.
#define HIPIFY_YIELDING template <class = void>

// Lanes that only receive often pass an uninitialised variable, which must not count as undefined behaviour.
#if __has_attribute(maybe_undef)
#define HIPIFY_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define HIPIFY_MAYBE_UNSET
#endif

namespace hipify {
template <bool Condition, class T = int>
using If = typename std::enable_if<Condition, T>::type;

template <class To, class From>
HIPIFY_HOST_DEVICE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "bit_cast needs types of one size");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof(To));
  return to;
}
}  // namespace hipify

#endif
