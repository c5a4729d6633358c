// CUDA's global min and max. On the host HIP has only min(int, int), which takes 0.5 as 0 and cuts a size_t;
// on the device it turns integers of two types into doubles, where CUDA compares them as unsigned.
#ifndef HIPIFY_DEVICE_MIN_MAX_H
#define HIPIFY_DEVICE_MIN_MAX_H

#include <hipify/common/tools.h>

namespace hipify {
template <class T>
using IfNumber = If<std::is_arithmetic<T>::value || std::is_enum<T>::value>;
template <class A, class B>
using IfMixedIntegers = If<std::is_integral<A>::value && std::is_integral<B>::value && !std::is_same<A, B>::value>;

template <class T>
HIPIFY_HOST_DEVICE T smaller(T a, T b) {
  return b < a ? b : a;
}
template <class T>
HIPIFY_HOST_DEVICE T larger(T a, T b) {
  return a < b ? b : a;
}
// For floating point, a NaN is passed over.
HIPIFY_HOST_DEVICE float smaller(float a, float b) { return __builtin_fminf(a, b); }
HIPIFY_HOST_DEVICE float larger(float a, float b) { return __builtin_fmaxf(a, b); }
HIPIFY_HOST_DEVICE double smaller(double a, double b) { return __builtin_fmin(a, b); }
HIPIFY_HOST_DEVICE double larger(double a, double b) { return __builtin_fmax(a, b); }
}  // namespace hipify

#define HIPIFY_EXTREME(name, function)                                                                                 \
  template <class A, class B, class... Empty, ::hipify::IfNumber<A> = 0, ::hipify::IfNumber<B> = 0,                    \
            ::hipify::If<sizeof...(Empty) == 0> = 0, class Result = decltype(+A() + +B())>                             \
  HIPIFY_HOST_DEVICE Result(name)(A a, B b, Empty...) {                                                                \
    return ::hipify::function(static_cast<Result>(a), static_cast<Result>(b));                                         \
  }                                                                                                                    \
  template <class A, class B, ::hipify::IfMixedIntegers<A, B> = 0, class Result = decltype(A() + B())>                 \
  HIPIFY_DEVICE Result HIPIFY_PREFERRED(name)(A a, B b) {                                                              \
    return ::hipify::function(static_cast<Result>(a), static_cast<Result>(b));                                         \
  }                                                                                                                    \
  HIPIFY_YIELDING HIPIFY_HOST_DEVICE unsigned u##name(unsigned a, unsigned b) { return ::hipify::function(a, b); }     \
  HIPIFY_YIELDING HIPIFY_HOST_DEVICE long long ll##name(long long a, long long b) { return ::hipify::function(a, b); } \
  HIPIFY_YIELDING HIPIFY_HOST_DEVICE unsigned long long ull##name(unsigned long long a, unsigned long long b) {        \
    return ::hipify::function(a, b);                                                                                   \
  }
HIPIFY_EXTREME(min, smaller)
HIPIFY_EXTREME(max, larger)
#undef HIPIFY_EXTREME

#endif
