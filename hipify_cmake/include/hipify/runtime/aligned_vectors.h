// CUDA 13's vectors of four 8-byte elements, whose names say how they are aligned.
#ifndef HIPIFY_RUNTIME_ALIGNED_VECTORS_H
#define HIPIFY_RUNTIME_ALIGNED_VECTORS_H

#ifdef __HIP__
#define HIPIFY_ANYWHERE __host__ __device__
#else
#define HIPIFY_ANYWHERE
#endif

#define HIPIFY_ALIGNED_VECTOR(name, Element, bytes)                                                            \
  typedef struct __attribute__((aligned(bytes))) hipify_##name {                                               \
    Element x, y, z, w;                                                                                        \
  } hipify_##name;                                                                                             \
  static inline HIPIFY_ANYWHERE hipify_##name hipify_make_##name(Element x, Element y, Element z, Element w) { \
    const hipify_##name vector = {x, y, z, w};                                                                 \
    return vector;                                                                                             \
  }
#define HIPIFY_ALIGNED_VECTORS(name, Element) \
  HIPIFY_ALIGNED_VECTOR(name##_16a, Element, 16) HIPIFY_ALIGNED_VECTOR(name##_32a, Element, 32)
HIPIFY_ALIGNED_VECTORS(double4, double)
HIPIFY_ALIGNED_VECTORS(long4, long)
HIPIFY_ALIGNED_VECTORS(ulong4, unsigned long)
HIPIFY_ALIGNED_VECTORS(longlong4, long long)
HIPIFY_ALIGNED_VECTORS(ulonglong4, unsigned long long)
#undef HIPIFY_ALIGNED_VECTORS
#undef HIPIFY_ALIGNED_VECTOR
#undef HIPIFY_ANYWHERE

#endif
