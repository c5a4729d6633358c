#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPRAND_HIPRAND_KERNEL_H
#define HIPIFY_OVERLAY_HIPRAND_HIPRAND_KERNEL_H
#include <hipify/common/library_begin.inc>

#include <hip/hip_runtime.h>
#include <hiprand/hiprand.h>

// Code that calls cuRAND's generators on the host defines QUALIFIERS, with `static` in it. ROCm 5 puts that
// macro on constructors too, so ROCm's headers get it without.
#ifdef QUALIFIERS
#pragma push_macro("QUALIFIERS")
#undef QUALIFIERS
#define QUALIFIERS __forceinline__ __host__ __device__
#define HIPIFY_RAND_RESTORE_QUALIFIERS
#else
#define QUALIFIERS __forceinline__ __device__
#endif
#define FQUALIFIERS QUALIFIERS

// rocRAND has global tables under names that CUDA programs like for their own arrays.
#define d_A1 hipify_rocrand_d_A1
#define d_A2 hipify_rocrand_d_A2
#define h_A1 hipify_rocrand_h_A1
#define h_A2 hipify_rocrand_h_A2
#include <rocrand/rocrand_kernel.h>
#undef d_A1
#undef d_A2
#undef h_A1
#undef h_A2

#include <hipify/rand/state.h>

// hipRAND derives its states from these. Its global `detail` would make the user's own ambiguous.
#define rocrand_state_xorwow hipifyRandXorwow
#define rocrand_state_philox4x32_10 hipifyRandPhilox
#define rocrand_state_mrg32k3a hipifyRandMrg32k3a
#define detail hipify_hiprand_detail
#include_next <hiprand/hiprand_kernel.h>
#undef rocrand_state_xorwow
#undef rocrand_state_philox4x32_10
#undef rocrand_state_mrg32k3a
#undef detail

#include <hipify/rand/kernel.h>
#ifdef HIPIFY_RAND_RESTORE_QUALIFIERS
#pragma pop_macro("QUALIFIERS")
#endif
#include <hipify/common/library_end.inc>
#endif
