// CUDA's vectors are plain structs, so the elements that braces leave out are zero. HIP's constructors repeat a
// single value, and refuse any other short list. Translated braces go through these, and HIP's stay as they are.
#ifndef HIPIFY_VECTOR_BRACES_H
#define HIPIFY_VECTOR_BRACES_H

#include <hipify/common/tools.h>

namespace hipify {
template <class T, unsigned Size>
struct Elements {
  using Vector = HIP_vector_type<T, Size>;
  template <unsigned Count>
  using Of = std::integral_constant<unsigned, Count>;

  constexpr HIPIFY_HOST_DEVICE Elements(const Vector& whole) : vector(whole) {}
  constexpr HIPIFY_HOST_DEVICE Elements(T x, T y = T(), T z = T(), T w = T()) : vector(fill(Of<Size>(), x, y, z, w)) {}
  constexpr HIPIFY_HOST_DEVICE operator Vector() const { return vector; }

  static constexpr HIPIFY_HOST_DEVICE Vector fill(Of<1>, T x, T, T, T) { return Vector(x); }
  static constexpr HIPIFY_HOST_DEVICE Vector fill(Of<2>, T x, T y, T, T) { return {x, y}; }
  static constexpr HIPIFY_HOST_DEVICE Vector fill(Of<3>, T x, T y, T z, T) { return {x, y, z}; }
  static constexpr HIPIFY_HOST_DEVICE Vector fill(Of<4>, T x, T y, T z, T w) { return {x, y, z, w}; }

  Vector vector;
};

// What takes the braces in the place of a type. Any but a vector takes them itself.
template <class Type, class Plain = Same<Type>>
struct Braced {
  using type = Type;
  template <class... Values>
  static constexpr HIPIFY_HOST_DEVICE Type make(const Values&... values) {
    return Type{values...};
  }
};

template <class Type, class T, unsigned Size>
struct Braced<Type, HIP_vector_type<T, Size>> {
  using type = Elements<T, Size>;
  template <class... Values>
  static constexpr HIPIFY_HOST_DEVICE Same<Type> make(const Values&... values) {
    return type(values...).vector;
  }
};
}  // namespace hipify

// `float4 v{hipify_braces<float4>(x)}`
template <class Vector, class... Values>
constexpr HIPIFY_HOST_DEVICE Vector hipify_braces(const Values&... values) {
  return ::hipify::Braced<Vector>::make(values...);
}

// `HIPIFY_BRACED(T){x}`, where only the compiler knows whether T is a vector.
#undef HIPIFY_BRACED  // The build defines it for host units that include no header of HIP.
#define HIPIFY_BRACED(...) typename ::hipify::Braced<__VA_ARGS__>::type

#endif
