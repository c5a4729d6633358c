// CUDA's vector types are plain structs; HIP's have constructors. These stand in where that shows.
#ifndef HIPIFY_VECTORS_H
#define HIPIFY_VECTORS_H

#include <hipify/common.h>

namespace hipify {
// A type of the user's that only has the name of a vector, or a copy of a whole vector.
template <class Vector>
struct Braces {
  template <class... Values>
  static constexpr HIPIFY_HOST_DEVICE Vector make(const Values&... values) {
    return Vector{values...};
  }
};

template <class T, unsigned Size>
struct Braces<HIP_vector_type<T, Size>> {
  using Vector = HIP_vector_type<T, Size>;
  static constexpr HIPIFY_HOST_DEVICE Vector make(const Vector& whole) { return whole; }
  static constexpr HIPIFY_HOST_DEVICE Vector make(T x, T y = 0, T z = 0, T w = 0) {
    return fill(std::integral_constant<unsigned, Size>{}, x, y, z, w);
  }
  static constexpr HIPIFY_HOST_DEVICE Vector fill(std::integral_constant<unsigned, 2>, T x, T y, T, T) {
    return {x, y};
  }
  static constexpr HIPIFY_HOST_DEVICE Vector fill(std::integral_constant<unsigned, 3>, T x, T y, T z, T) {
    return {x, y, z};
  }
  static constexpr HIPIFY_HOST_DEVICE Vector fill(std::integral_constant<unsigned, 4>, T x, T y, T z, T w) {
    return {x, y, z, w};
  }
};
}  // namespace hipify

// Under g++, ROCm 5's own operators do not compile, and they take the place of the user's that do the same.
#if HIP_VERSION_MAJOR < 6 && !defined(__clang__)
#define HIPIFY_OPERATOR(symbol, ...)                                                          \
  template <>                                                                                 \
  inline HIP_vector_type<__VA_ARGS__>& HIP_vector_type<__VA_ARGS__>::operator symbol(         \
      const HIP_vector_type& other) noexcept {                                                \
    for (unsigned i = 0; i < sizeof data / sizeof data[0]; ++i) data[i] symbol other.data[i]; \
    return *this;                                                                             \
  }
#define HIPIFY_OF_SIZE(...)        \
  HIPIFY_OPERATOR(+=, __VA_ARGS__) \
  HIPIFY_OPERATOR(-=, __VA_ARGS__) HIPIFY_OPERATOR(*=, __VA_ARGS__) HIPIFY_OPERATOR(/=, __VA_ARGS__)
#define HIPIFY_OF(T) HIPIFY_OF_SIZE(T, 1) HIPIFY_OF_SIZE(T, 2) HIPIFY_OF_SIZE(T, 4)
#define HIPIFY_OF_BOTH_SIGNS(T) HIPIFY_OF(T) HIPIFY_OF(unsigned T)
HIPIFY_OF_BOTH_SIGNS(char)
HIPIFY_OF_BOTH_SIGNS(short)
HIPIFY_OF_BOTH_SIGNS(int)
HIPIFY_OF_BOTH_SIGNS(long)
HIPIFY_OF_BOTH_SIGNS(long long)
HIPIFY_OF(float)
HIPIFY_OF(double)
#undef HIPIFY_OPERATOR
#undef HIPIFY_OF_SIZE
#undef HIPIFY_OF
#undef HIPIFY_OF_BOTH_SIGNS
#endif

// Elements that braces leave out are zero. HIP would repeat a single value, and refuses any other short list.
template <class Vector, class... Values>
constexpr HIPIFY_HOST_DEVICE Vector hipify_braces(const Values&... values) {
  return ::hipify::Braces<Vector>::make(values...);
}

// threadIdx and blockIdx are no uint3 in HIP, but objects with no data.
template <class Index, ::hipify::If<std::is_empty<Index>::value> = 0>
HIPIFY_HOST_DEVICE uint3 hipify_uint3(const Index& index) {
  return {index.x, index.y, index.z};
}
// The user's own variable of that name, from another file.
template <class Own, ::hipify::If<!std::is_empty<typename std::decay<Own>::type>::value> = 0>
constexpr HIPIFY_HOST_DEVICE Own&& hipify_uint3(Own&& own) {
  return static_cast<Own&&>(own);
}

#endif
