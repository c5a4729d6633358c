// A source may define one of HIP's options before its first include, but the runtime's header has been read by
// then, as nvcc reads its own. So that header is read with the optional parts switched on. This file comes before
// and after it, and late_options.h offers what the source then asks for.
#if defined(__HIP__) && !defined(HIPIFY_INSIDE_OPTIONS)
#define HIPIFY_INSIDE_OPTIONS
#include <hip/hip_version.h>

#pragma push_macro("HIP_ENABLE_EXTRA_WARP_SYNC_TYPES")
#undef HIP_ENABLE_EXTRA_WARP_SYNC_TYPES
#define HIP_ENABLE_EXTRA_WARP_SYNC_TYPES

// A branch for ROCm 6 that does not ask for these may define them itself, so they get other names.
#if HIP_VERSION_MAJOR == 6 && HIP_VERSION_MINOR >= 2 && !defined(HIP_ENABLE_WARP_SYNC_BUILTINS)
#define HIPIFY_HAS_WITHHELD_BUILTINS
#define HIP_ENABLE_WARP_SYNC_BUILTINS
#define __activemask hipify_withheld__activemask
#define __all_sync hipify_withheld__all_sync
#define __any_sync hipify_withheld__any_sync
#define __ballot_sync hipify_withheld__ballot_sync
#define __match_all hipify_withheld__match_all
#define __match_all_sync hipify_withheld__match_all_sync
#define __match_any hipify_withheld__match_any
#define __match_any_sync hipify_withheld__match_any_sync
#define __shfl_sync hipify_withheld__shfl_sync
#define __shfl_down_sync hipify_withheld__shfl_down_sync
#define __shfl_up_sync hipify_withheld__shfl_up_sync
#define __shfl_xor_sync hipify_withheld__shfl_xor_sync
#endif

#elif defined(__HIP__)
#undef HIPIFY_INSIDE_OPTIONS
#pragma pop_macro("HIP_ENABLE_EXTRA_WARP_SYNC_TYPES")
#ifdef HIPIFY_HAS_WITHHELD_BUILTINS
#undef HIP_ENABLE_WARP_SYNC_BUILTINS
#undef __activemask
#undef __all_sync
#undef __any_sync
#undef __ballot_sync
#undef __match_all
#undef __match_all_sync
#undef __match_any
#undef __match_any_sync
#undef __shfl_sync
#undef __shfl_down_sync
#undef __shfl_up_sync
#undef __shfl_xor_sync
#endif
#endif
