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

// ROCm 7's type traits rest on host functions, which the initialiser of a __constant__ vector may not name.
#if defined(__HIP__) && !defined(HIPIFY_RUNTIME_HOST_MACROS_H)
#define HIPIFY_RUNTIME_HOST_MACROS_H

#pragma clang force_cuda_host_device begin
#include <hip/amd_detail/host_defines.h>
#pragma clang force_cuda_host_device end

#endif
