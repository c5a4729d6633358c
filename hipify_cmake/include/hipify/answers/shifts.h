// An NVIDIA GPU shifts every bit out when the count is the operand's width or more. An AMD GPU reads only the
// count's low bits. The translator turns `x << n` into `x << HIPIFY_SHIFT_COUNT(n)`, which leaves the type of x
// to the compiler. Where the compiler knows that the count is small, this costs nothing.
#ifndef HIPIFY_ANSWERS_SHIFTS_H
#define HIPIFY_ANSWERS_SHIFTS_H

// The build defines it as nothing, for host units that include no header of HIP.
#undef HIPIFY_SHIFT_COUNT
#if !defined(__HIP_DEVICE_COMPILE__) || defined(HIPIFY_HARDWARE_SHIFTS)
#define HIPIFY_SHIFT_COUNT
#else
#define HIPIFY_SHIFT_COUNT ::hipify::shift_count

#include <utility>

#include <hipify/common/tools.h>

extern "C++" {
namespace hipify {
// What a ShiftCount is to a class that has a shift of its own. The operators below do not take it.
template <class Count>
struct Number {
  Count count;
  __host__ __device__ constexpr operator Count() const { return count; }
};

namespace shifts {
template <class Count>
struct ShiftCount {
  Count count;
  __host__ __device__ constexpr operator Count() const { return count; }
  template <class T>
  __host__ __device__ constexpr bool fits() const {
    return static_cast<unsigned long long>(count) < 8 * sizeof(T);
  }
};

// Where a class's shift is a template for integers alone, as std::byte's is, no conversion reaches it.
#define HIPIFY_FORWARD(name, op)                                                            \
  template <class T, class Count>                                                           \
  auto name(int) -> decltype(void(std::declval<T>() op Number<Count>()), std::true_type()); \
  template <class T, class Count>                                                           \
  std::false_type name(...);                                                                \
  template <class T, class Count, If<!decltype(name<T, Count>(0))::value> = 0>              \
  HIPIFY_HOST_DEVICE constexpr auto operator op(T&& value, ShiftCount<Count> by)            \
      ->decltype(static_cast<T&&>(value) op by.count) {                                     \
    return static_cast<T&&>(value) op by.count;                                             \
  }
HIPIFY_FORWARD(shifts_left, <<)
HIPIFY_FORWARD(shifts_right, >>)
HIPIFY_FORWARD(assigns_left, <<=)
HIPIFY_FORWARD(assigns_right, >>=)
#undef HIPIFY_FORWARD

template <class T, class Count, If<std::is_integral<T>::value> = 0, class Result = decltype(+T())>
HIPIFY_HOST_DEVICE constexpr Result operator<<(T value, ShiftCount<Count> by) {
  return by.template fits<Result>() ? value << by.count : 0;
}

template <class T, class Count, If<std::is_integral<T>::value> = 0, class Result = decltype(+T())>
HIPIFY_HOST_DEVICE constexpr Result operator>>(T value, ShiftCount<Count> by) {
  return by.template fits<Result>() ? value >> by.count : value < 0 ? Result(-1) : 0;
}

template <class T, class Count, If<std::is_integral<T>::value> = 0>
HIPIFY_HOST_DEVICE constexpr T& operator<<=(T& value, ShiftCount<Count> by) {
  return value = value << by, value;
}

template <class T, class Count, If<std::is_integral<T>::value> = 0>
HIPIFY_HOST_DEVICE constexpr T& operator>>=(T& value, ShiftCount<Count> by) {
  return value = value >> by, value;
}
}  // namespace shifts

template <class Count, If<std::is_integral<Count>::value> = 0>
HIPIFY_HOST_DEVICE constexpr shifts::ShiftCount<Count> shift_count(Count count) {
  return {count};
}

template <class Count, If<!std::is_integral<typename std::decay<Count>::type>::value> = 0>
HIPIFY_HOST_DEVICE constexpr Count&& shift_count(Count&& count) {
  return static_cast<Count&&>(count);
}
}  // namespace hipify
}
#endif

#endif
