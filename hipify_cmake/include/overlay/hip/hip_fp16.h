#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP16_H
#define HIPIFY_OVERLAY_HIP_FP16_H
#include <hipify/common/hide_macros.inc>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#elif defined(__cplusplus)
// ROCm's header uses these without including them.
#include <cstdint>
#include <cstring>
#endif
#include <hipify/runtime/host_macros.h>

// A project sets these to bring operators of its own.
#if defined(__CUDA_NO_HALF_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __HIP_NO_HALF_OPERATORS__ 1
#endif
#if defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __HIP_NO_HALF_CONVERSIONS__ 1
#endif

#ifdef __HIP__
#include <hipify/half/members.h>
#pragma push_macro("__half")
#define __half(...) HIPIFY_MEMBERS_OF_HALF __host__ __device__ __half(__VA_ARGS__) HIPIFY_END_OF_HALF
#pragma push_macro("__half2")
#define __half2(...) HIPIFY_MEMBERS_OF_HALF2 __host__ __device__ __half2(__VA_ARGS__) HIPIFY_END_OF_HALF2
#endif

#if defined(__HIP__) && HIP_VERSION_MAJOR < 6
#include <hipify/half/rocm5_pairs.inc>
#include_next <hip/hip_fp16.h>
#include <hipify/half/rocm5_pairs.inc>
#else
#include_next <hip/hip_fp16.h>
#endif

#ifdef __cplusplus
extern "C++" {
#include <hipify/half/fp16.h>
}
#endif
#include <hipify/common/restore_macros.inc>
#endif
