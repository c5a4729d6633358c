// Comes before ROCm's headers. They define __noinline__ as nothing for a host compiler, which breaks the
// [[__gnu__::__noinline__]] of any standard header after them. CUDA leaves the name alone there.
#if !defined(__HIP__) && !defined(HIPIFY_RUNTIME_HOST_MACROS_H)
#define HIPIFY_RUNTIME_HOST_MACROS_H

#include <hip/amd_detail/host_defines.h>
#undef __noinline__

#endif
