#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP8_H
#define HIPIFY_OVERLAY_HIP_FP8_H
// CUDA's FP8 header brings the half and bfloat16 headers. ROCm's reaches its own by a path that skips the overlay.
#ifdef __HIP__
#include <hip/hip_bf16.h>
#include <hipify/half/fp8_conversions.h>
#endif
#include_next <hip/hip_fp8.h>
#endif
