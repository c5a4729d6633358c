#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_RUNTIME_API_H
#define HIPIFY_OVERLAY_HIP_RUNTIME_API_H
#include <hipify/common/hide_macros.inc>
#include <hipify/runtime/host_macros.h>

#include <hipify/runtime/dim3.inc>
#include_next <hip/hip_runtime_api.h>
#include <hipify/runtime/dim3.inc>

#include <hipify/answers/all.h>
#include <hipify/runtime/all.h>
#include <hipify/common/restore_macros.inc>
#endif
