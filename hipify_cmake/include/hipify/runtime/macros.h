// NVIDIA's version macros, under the names that translated files use. Library headers never see the
// originals.
#ifndef HIPIFY_RUNTIME_MACROS_H
#define HIPIFY_RUNTIME_MACROS_H

#ifndef HIPIFY_EMULATED_VERSION
#define HIPIFY_EMULATED_VERSION 12040
#endif
#ifndef HIPIFY_EMULATED_ARCH
#define HIPIFY_EMULATED_ARCH 700
#endif

#define HIPIFY_CUDART_VERSION HIPIFY_EMULATED_VERSION
// HIP has one header for both APIs. Code often gets cuda.h through a library whose ROCm equivalent includes only
// that one, and a version that read as 0 there would choose the oldest branch in silence.
#define HIPIFY_CUDA_VERSION HIPIFY_EMULATED_VERSION

#ifdef __HIP__
#define HIPIFY_CUDACC_VER_MAJOR (HIPIFY_EMULATED_VERSION / 1000)
#define HIPIFY_CUDACC_VER_MINOR (HIPIFY_EMULATED_VERSION % 1000 / 10)
#define HIPIFY_CUDACC_VER_BUILD 0
#define HIPIFY_CUDA_ARCH_LIST HIPIFY_EMULATED_ARCH
// For tests around __device__ functions, which both passes must see.
#define HIPIFY_DEVICE_CODE_ARCH HIPIFY_EMULATED_ARCH
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_CUDA_ARCH HIPIFY_EMULATED_ARCH
#endif
#endif

// Stands for calling conventions and annotations that mean nothing on AMD.
#define HIPIFY_NOTHING
#define HIPIFY_NO_HINT(...)

#define HIPIFY_ALIGN(bytes) __attribute__((aligned(bytes)))
// HIP leaves these two out of host units.
#if !defined(__HIP__) && !defined(__align__)
#define __align__(bytes) HIPIFY_ALIGN(bytes)
#endif
#if !defined(__HIP__) && !defined(__launch_bounds__)
#define __launch_bounds__(...)
#endif
#ifndef HIPIFY_LAUNCH_BOUNDS
#define HIPIFY_LAUNCH_BOUNDS __launch_bounds__
#endif

#endif
