#pragma GCC system_header
// The guard comes first, so that a ROCm header that includes this one halfway adds nothing too early.
#ifndef HIPIFY_OVERLAY_HIP_RUNTIME_H
#define HIPIFY_OVERLAY_HIP_RUNTIME_H
#include <hipify/common/hide_macros.inc>
#include <hipify/runtime/host_macros.h>

#include <hipify/answers/atomics_begin.inc>
#include <hipify/device/library_errors.h>
#include <hipify/runtime/options.inc>
#include_next <hip/hip_runtime.h>
#include <hipify/runtime/options.inc>

#ifdef __cplusplus
extern "C++" {
#include <hipify/device/shared_objects.h>
#include <hipify/vectors/types.h>
}
#endif
#ifdef __HIP__
#include <hipify/device/all.h>
#endif
#include <hipify/answers/missing_return.h>
#include <hipify/answers/shifts.h>
#include <hipify/answers/atomics_end.inc>
#include <hipify/common/restore_macros.inc>
#endif
#include <hipify/runtime/late_options.h>
