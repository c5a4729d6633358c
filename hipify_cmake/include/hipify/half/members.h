// Members that CUDA's half types have and ROCm's lack. In ROCm's headers the first `__half(` declares a
// constructor, and so it is for the other types. Until then the name is a macro that adds these members.
#ifndef HIPIFY_HALF_MEMBERS_H
#define HIPIFY_HALF_MEMBERS_H

#include <hipify/common/tools.h>

#include <initializer_list>

struct __half;
struct __hip_bfloat16;

namespace hipify {
// For a constructor that only takes up the marks which stand before ROCm's.
struct NeverPassed {};

template <class T>
using IfLong = If<std::is_integral<T>::value && sizeof(T) == 8>;

// A double that rounds to the same bfloat16 as the integer does, also where it cannot hold all the bits.
template <class T>
HIPIFY_HOST_DEVICE double rounded_to_odd(T value) {
  const bool fits = value >> 53 == 0 || value >> 53 == T(-1);
  return static_cast<double>(fits || !(value & 0x7ff) ? value : (value & ~T(0x7ff)) | 0x800);
}
}  // namespace hipify

// These two are templates because their conversions are declared later.
#define HIPIFY_MEMBERS_OF_HALF                                                 \
  __half(::hipify::NeverPassed, ::hipify::NeverPassed) {}                      \
  template <class T, ::hipify::If<std::is_same<T, __hip_bfloat16>::value> = 0> \
  __host__ __device__ explicit __half(const T& other) : data(__bfloat162float(other)) {}
#define HIPIFY_MEMBERS_OF_BFLOAT16                                                                 \
  __hip_bfloat16(::hipify::NeverPassed, ::hipify::NeverPassed) {}                                  \
  template <class T, ::hipify::IfLong<T> = 0>                                                      \
  __host__ __device__ __hip_bfloat16(T value) : __hip_bfloat16(::hipify::rounded_to_odd(value)) {} \
  template <class T, ::hipify::IfLong<T> = 0>                                                      \
  __host__ __device__ __hip_bfloat16& operator=(T value) {                                         \
    return *this = ::hipify::rounded_to_odd(value);                                                \
  }                                                                                                \
  template <class T, ::hipify::If<std::is_same<T, __half>::value> = 0>                             \
  __host__ __device__ explicit __hip_bfloat16(const T& other) : __hip_bfloat16(__half2float(other)) {}

// `pair = {a, b}` fits two of ROCm's operators equally, and this one better.
#define HIPIFY_MEMBERS_OF_HALF2                                                  \
  __half2(::hipify::NeverPassed, ::hipify::NeverPassed) {}                       \
  __host__ __device__ __half2& operator=(std::initializer_list<__half> halves) { \
    return *this = __half2(halves.size() > 0 ? halves.begin()[0] : __half(),     \
                           halves.size() > 1 ? halves.begin()[1] : __half());    \
  }

#define HIPIFY_END_OF_HALF _Pragma("pop_macro(\"__half\")")
#define HIPIFY_END_OF_HALF2 _Pragma("pop_macro(\"__half2\")")
#define HIPIFY_END_OF_BFLOAT16 _Pragma("pop_macro(\"__hip_bfloat16\")")

#endif
