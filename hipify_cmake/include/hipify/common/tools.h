// Small tools for the other headers, in C++ and HIP units.
#ifndef HIPIFY_COMMON_H
#define HIPIFY_COMMON_H

#include <type_traits>

#ifdef __HIP__
#define HIPIFY_DEVICE __device__ inline __attribute__((always_inline))
#define HIPIFY_HOST_DEVICE __host__ HIPIFY_DEVICE
#else
#define HIPIFY_HOST_DEVICE inline
#endif

// A template loses to a plain function with the same parameters, so the user's or a newer ROCm's definition
// wins. Our generic functions end in an empty parameter pack, `Empty...`, which makes them lose to other
// templates too.
#define HIPIFY_YIELDING template <class = void>

// Lanes that only receive often pass an uninitialised variable, which must not count as undefined behaviour.
#if __has_attribute(maybe_undef)
#define HIPIFY_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define HIPIFY_MAYBE_UNSET
#endif

// Opens a block whose operations are rounded one by one, as written.
#ifdef __clang__
#define HIPIFY_ROUND_EACH_STEP _Pragma("clang fp contract(off) reassociate(off)")
#else
#define HIPIFY_ROUND_EACH_STEP
#endif

namespace hipify {
template <bool Condition, class T = int>
using If = typename std::enable_if<Condition, T>::type;

// A parameter of this type takes no part in deduction.
template <class T>
using Same = typename std::remove_cv<T>::type;

enum class Round { rn, rz, rd, ru };

template <class To, class From>
HIPIFY_HOST_DEVICE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "bit_cast needs types of one size");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof(To));
  return to;
}
}  // namespace hipify

#endif
