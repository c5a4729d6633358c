#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_FP16_H
#define HIPIFY_OVERLAY_HIP_FP16_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#elif defined(__cplusplus)
// ROCm's header uses these without including them.
#include <cstdint>
#include <cstring>
#endif
#include_next <hip/hip_fp16.h>

#ifdef __cplusplus
extern "C++" {
#include <hipify/fp16.h>
}
#endif
#endif
