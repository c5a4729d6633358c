#pragma GCC system_header
#pragma once
#include_next <cuda/__type_traits/is_floating_point.h>

struct __half;
struct __hip_bfloat16;

namespace cuda {
template <>
inline constexpr bool is_floating_point_v<__half> = true;
template <>
inline constexpr bool is_floating_point_v<__hip_bfloat16> = true;
template <class T>
inline constexpr bool is_floating_point_v<const T> = is_floating_point_v<T>;
}  // namespace cuda
