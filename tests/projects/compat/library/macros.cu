// NVIDIA's macros read as under nvcc, in this file only.
#include <cuda.h>

#include "lanes.h"

#if !defined(__CUDACC__) || !defined(__NVCC__)
#error "not taken for nvcc"
#endif
static_assert(CUDART_VERSION == VERSION && CUDA_VERSION == VERSION, "");
static_assert(__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10 == VERSION, "");

#ifdef __CUDA_ARCH__
constexpr int kArch = __CUDA_ARCH__;
#else
constexpr int kArch = 0;
#endif

// hipify: off
#ifdef __HIP_DEVICE_COMPILE__
static_assert(kArch == ARCH, "");
#else
static_assert(kArch == 0, "");
#endif
#if defined(__CUDACC__) || defined(__NVCC__) || defined(__CUDA_ARCH__) || defined(CUDART_VERSION)
#error "a library's header would take this compiler for nvcc"
#endif
// hipify: on
