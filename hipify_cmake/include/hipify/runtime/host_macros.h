// Comes before ROCm's headers.

// From ROCm 10.2 this chooses the parameters of some calls, and translated code is written for those of ROCm 7.
#ifndef HIP_TARGET_API_VERSION
#define HIP_TARGET_API_VERSION 700
#endif

// They define __noinline__ as nothing for a host compiler, which breaks the [[__gnu__::__noinline__]] of any
// standard header after them. CUDA leaves the name alone there.
#if !defined(__HIP__) && !defined(HIPIFY_RUNTIME_HOST_MACROS_H)
#define HIPIFY_RUNTIME_HOST_MACROS_H

#include <hip/amd_detail/host_defines.h>
#undef __noinline__

#endif
