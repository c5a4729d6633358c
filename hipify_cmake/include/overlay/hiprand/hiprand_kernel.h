#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPRAND_HIPRAND_KERNEL_H
#define HIPIFY_OVERLAY_HIPRAND_HIPRAND_KERNEL_H

// Code that calls cuRAND's generators on the host defines QUALIFIERS, with `static` in it. ROCm 5 puts that
// macro on constructors too, so ROCm's headers get it without.
#ifdef QUALIFIERS
#pragma push_macro("QUALIFIERS")
#undef QUALIFIERS
#define QUALIFIERS __forceinline__ __host__ __device__
#define HIPIFY_RAND_RESTORE_QUALIFIERS
#endif
#include_next <hiprand/hiprand_kernel.h>

#include <hipify/rand_kernel.h>
#ifdef HIPIFY_RAND_RESTORE_QUALIFIERS
#pragma pop_macro("QUALIFIERS")
#endif
#endif
