#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP6_H
#define HIPIFY_OVERLAY_HIP_FP6_H
// ROCm's header reaches the one for FP8 by a path that skips the overlay.
#include <hip/hip_fp8.h>

#ifdef __HIP__
// ROCm's headers for FP4 and FP6 both define these helpers, so a unit could include only one of the two.
#define half_to_f16 hipify_fp6_half_to_f16
#define half2_to_f16x2 hipify_fp6_half2_to_f16x2
#define hipbf16_to_bf16 hipify_fp6_hipbf16_to_bf16
#define hipbf162_to_bf16x2 hipify_fp6_hipbf162_to_bf16x2
#include <hipify/half/own_internal_begin.inc>
#include_next <hip/hip_fp6.h>
#pragma pop_macro("internal")
#undef half_to_f16
#undef half2_to_f16x2
#undef hipbf16_to_bf16
#undef hipbf162_to_bf16x2
#elif defined(__cplusplus)
#include <hipify/half/host_fp4_fp6.h>
#endif
#endif
