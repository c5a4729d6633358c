// CUDA's dim3 converts to and from uint3. This file is included before and after ROCm's header, whose first
// `dim3(` declares the constructor, and adds the conversions there. Their odd signatures cannot clash with any
// that a later ROCm declares.
#if defined(__cplusplus) && !defined(HIPIFY_INSIDE_DIM3)
#define HIPIFY_INSIDE_DIM3
#include <hip/hip_vector_types.h>

struct HipifyFromVector {};
#pragma push_macro("dim3")
#define dim3(...)                                                                                             \
  dim3(HipifyFromVector, HipifyFromVector) : x(), y(), z() {}                                                 \
  __host__ __device__ dim3(const uint3& v, HipifyFromVector = HipifyFromVector()) : x(v.x), y(v.y), z(v.z) {} \
  __host__ __device__ operator uint3() const volatile {                                                       \
    const dim3& size = const_cast<const dim3&>(*this);                                                        \
    return uint3{size.x, size.y, size.z};                                                                     \
  }                                                                                                           \
  constexpr __host__ __device__ dim3(__VA_ARGS__) HIPIFY_END_OF_DIM3
#define HIPIFY_END_OF_DIM3 _Pragma("pop_macro(\"dim3\")")

#else
#undef HIPIFY_INSIDE_DIM3
#undef HIPIFY_END_OF_DIM3
#undef dim3
#endif
