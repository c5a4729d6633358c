#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPRAND_HIPRAND_H
#define HIPIFY_OVERLAY_HIPRAND_HIPRAND_H
#include <hipify/common/library_begin.inc>

#ifdef __cplusplus
#include_next <hiprand/hiprand.h>
#else
// cuRAND's host API is C, but hipRAND's header needs __half, which HIP declares only in C++.
#include <hip/hip_runtime.h>
#define __half struct hipifyRandHalf
#define half hipifyRandHalf_t
#include_next <hiprand/hiprand.h>
#undef __half
#undef half
#endif

#include <hipify/rand/host.h>
#include <hipify/common/library_end.inc>
#endif
