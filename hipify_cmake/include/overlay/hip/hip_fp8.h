#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP8_H
#define HIPIFY_OVERLAY_HIP_FP8_H
// CUDA's FP8 header brings the half and bfloat16 headers. ROCm's reaches its own by a path that skips the
// overlay.
#include <hip/hip_bf16.h>

#ifdef __HIP__
#include <hipify/half/fp8_conversions.h>
#include_next <hip/hip_fp8.h>
#elif defined(__cplusplus)
#include <hipify/half/host_fp8.h>
#endif
#endif
