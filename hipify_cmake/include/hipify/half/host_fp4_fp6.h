// FP4 and FP6 for units of the host compiler, where ROCm's headers do not compile. Such a unit can hold these
// values and pass them on; only HIP units convert them.
#ifndef HIPIFY_HALF_HOST_FP4_FP6_H
#define HIPIFY_HALF_HOST_FP4_FP6_H

typedef unsigned char __hip_fp4_storage_t, __hip_fp4x2_storage_t, __hip_fp6_storage_t;
typedef unsigned short __hip_fp4x4_storage_t, __hip_fp6x2_storage_t;
typedef unsigned __hip_fp6x4_storage_t;
enum __hip_fp4_interpretation_t { __HIP_E2M1 };
enum __hip_fp6_interpretation_t { __HIP_E3M2, __HIP_E2M3 };

// The second constructor keeps `{1}` from being taken for the bits.
#define HIPIFY_STORED(size, format)               \
  struct __hip_##size##_##format {                \
    __hip_##size##_##format() = default;          \
    template <class T>                            \
    explicit __hip_##size##_##format(T) = delete; \
    __hip_##size##_storage_t __x;                 \
  };
#define HIPIFY_STORED_SIZES(bits, format) \
  HIPIFY_STORED(bits, format) HIPIFY_STORED(bits##x2, format) HIPIFY_STORED(bits##x4, format)
HIPIFY_STORED_SIZES(fp4, e2m1)
HIPIFY_STORED_SIZES(fp6, e2m3)
HIPIFY_STORED_SIZES(fp6, e3m2)
#undef HIPIFY_STORED_SIZES
#undef HIPIFY_STORED

#endif
