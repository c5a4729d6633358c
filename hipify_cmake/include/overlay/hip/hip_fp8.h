#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP8_H
#define HIPIFY_OVERLAY_HIP_FP8_H
// CUDA's FP8 header brings the half and bfloat16 headers. ROCm's reaches its own by a path that skips the
// overlay.
#include <hip/hip_bf16.h>

#if defined(__gfx942__) && defined(__HIP_DEVICE_COMPILE__)
#include <hipify/half/fp8_conversions.h>
// This GPU has instructions only for AMD's encodings, and for that ROCm's header withholds CUDA's. It offers both
// to a GPU that it does not know.
#pragma push_macro("__gfx942__")
#undef __gfx942__
#include <hipify/half/own_internal_begin.inc>
#include_next <hip/hip_fp8.h>
#pragma pop_macro("internal")
#pragma pop_macro("__gfx942__")
// Code for HIP asks this to learn which encodings the hardware has.
#undef HIP_FP8_TYPE_OCP
#define HIP_FP8_TYPE_OCP 0

#elif defined(__HIP__)
#include <hipify/half/fp8_conversions.h>

#include <hipify/answers/fp8_begin.inc>
#include <hipify/half/own_internal_begin.inc>
#include_next <hip/hip_fp8.h>
#pragma pop_macro("internal")
#include <hipify/answers/fp8_end.inc>

#elif defined(__cplusplus)
#include <hipify/half/host_fp8.h>
#endif
#endif
