#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP4_H
#define HIPIFY_OVERLAY_HIP_FP4_H
// ROCm's header reaches the one for FP8 by a path that skips the overlay.
#include <hip/hip_fp8.h>

#ifdef __HIP__
#include <hipify/half/own_internal_begin.inc>
#include_next <hip/hip_fp4.h>
#pragma pop_macro("internal")
#elif defined(__cplusplus)
#include <hipify/half/host_fp4_fp6.h>
#endif
#endif
