#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_BF16_H
#define HIPIFY_OVERLAY_HIP_BF16_H
// CUDA's bfloat16 header brings the half header with it.
#include <hip/hip_fp16.h>
#include <hip/hip_version.h>

#if !defined(__HIP__) && HIP_VERSION_MAJOR < 7
#ifdef __cplusplus
#include <hipify/half/host_bf16.h>
#endif
#elif HIP_VERSION_MAJOR < 6
// ROCm 5 defines these functions without `inline`, so that two units that include them cannot be linked.
#include <climits>
#pragma clang attribute push(__attribute__((internal_linkage)), apply_to = function)
#include_next <hip/hip_bf16.h>
#pragma clang attribute pop
#else
#include_next <hip/hip_bf16.h>
#endif

#ifdef __cplusplus
#include <hipify/bf16.h>
#endif
#endif
