#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_BF16_H
#define HIPIFY_OVERLAY_HIP_BF16_H
#include <hipify/common/hide_macros.inc>
// CUDA's bfloat16 header brings the half header with it.
#include <hip/hip_fp16.h>
#include <hip/hip_version.h>

#ifndef __HIP__
#ifdef __cplusplus
#include <hipify/half/host_bf16.h>
#endif

#elif HIP_VERSION_MAJOR < 6
#include <hipify/half/bf16_types.h>

#include <climits>
// ROCm 5's types are bare bits, so that `__nv_bfloat16{1}` would not be 1. Ours take their place: the first
// mention of each name is its definition, and gets another name. So do the functions that count on bare bits.
#pragma push_macro("__hip_bfloat16")
#pragma push_macro("__hip_bfloat162")
#define __hip_bfloat16 hipify_unused_bfloat16 _Pragma("pop_macro(\"__hip_bfloat16\")")
#define __hip_bfloat162 hipify_unused_bfloat162 _Pragma("pop_macro(\"__hip_bfloat162\")")
#define __short_as_bfloat16 hipify_unused_short_as_bfloat16
#define __ushort_as_bfloat16 hipify_unused_ushort_as_bfloat16
// Its functions lack `inline`, so that two units that include them could not be linked.
#pragma clang attribute push(__attribute__((internal_linkage)), apply_to = function)
#include_next <hip/hip_bf16.h>
#pragma clang attribute pop
#undef __short_as_bfloat16
#undef __ushort_as_bfloat16

#else
#include <hip/hip_runtime.h>
#pragma push_macro("__hip_bfloat16")
#define __hip_bfloat16(...) \
  HIPIFY_MEMBERS_OF_BFLOAT16 __host__ __device__ __hip_bfloat16(__VA_ARGS__) HIPIFY_END_OF_BFLOAT16
#include_next <hip/hip_bf16.h>
#endif

#ifdef __cplusplus
#include <hipify/half/bf16.h>
#endif
#include <hipify/common/restore_macros.inc>
#endif
