// CUDA's vector types are plain structs; HIP's have constructors. These stand in where that shows.
#ifndef HIPIFY_VECTORS_H
#define HIPIFY_VECTORS_H

#include <hipify/common/tools.h>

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

// Likewise for blockDim and gridDim.
template <class Size, ::hipify::If<std::is_empty<Size>::value> = 0>
HIPIFY_HOST_DEVICE dim3 hipify_dim3(const Size& size) {
  return dim3(size.x, size.y, size.z);
}
template <class Own, ::hipify::If<!std::is_empty<typename std::decay<Own>::type>::value> = 0>
constexpr HIPIFY_HOST_DEVICE Own&& hipify_dim3(Own&& own) {
  return static_cast<Own&&>(own);
}

#endif
