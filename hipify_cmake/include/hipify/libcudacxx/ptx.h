// What <cuda/ptx> becomes: the special registers, the shuffles and the bit instructions, for warps of 32 lanes.
// translate/ptx/library.py has their names.
#if defined(__HIP__) && !defined(HIPIFY_LIBCUDACXX_PTX_H)
#define HIPIFY_LIBCUDACXX_PTX_H

#include <hipify/libcudacxx/instructions.h>
#include <hipify/ptx/all.h>

#include <hipify/common/hide_macros.inc>

namespace cuda::ptx {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
#define HIPIFY_REGISTER(name, ...)       \
  HIPIFY_DEVICE auto get_sreg_##name() { \
    using namespace ::hipify::ptx;       \
    return __VA_ARGS__;                  \
  }
HIPIFY_REGISTER(tid_x, thread(0))
HIPIFY_REGISTER(tid_y, thread(1))
HIPIFY_REGISTER(tid_z, thread(2))
HIPIFY_REGISTER(ntid_x, threads(0))
HIPIFY_REGISTER(ntid_y, threads(1))
HIPIFY_REGISTER(ntid_z, threads(2))
HIPIFY_REGISTER(ctaid_x, block(0))
HIPIFY_REGISTER(ctaid_y, block(1))
HIPIFY_REGISTER(ctaid_z, block(2))
HIPIFY_REGISTER(nctaid_x, blocks(0))
HIPIFY_REGISTER(nctaid_y, blocks(1))
HIPIFY_REGISTER(nctaid_z, blocks(2))
HIPIFY_REGISTER(laneid, lane<Warp32>())
HIPIFY_REGISTER(warpid, warp<Warp32>())
HIPIFY_REGISTER(nwarpid, most_warps())
HIPIFY_REGISTER(lanemask_eq, lane_mask<Test::Eq>())
HIPIFY_REGISTER(lanemask_lt, lane_mask<Test::Lt>())
HIPIFY_REGISTER(lanemask_le, lane_mask<Test::Le>())
HIPIFY_REGISTER(lanemask_gt, lane_mask<Test::Gt>())
HIPIFY_REGISTER(lanemask_ge, lane_mask<Test::Ge>())
HIPIFY_REGISTER(smid, compute_unit())
HIPIFY_REGISTER(nsmid, most_compute_units())
HIPIFY_REGISTER(gridid, launch_number())
HIPIFY_REGISTER(clock, half_of(0, cycles()))
HIPIFY_REGISTER(clock_hi, half_of(1, cycles()))
HIPIFY_REGISTER(globaltimer_lo, half_of(0, nanoseconds()))
HIPIFY_REGISTER(globaltimer_hi, half_of(1, nanoseconds()))
HIPIFY_REGISTER(dynamic_smem_size, dynamic_shared_bytes())
HIPIFY_REGISTER(total_smem_size, shared_bytes())
#undef HIPIFY_REGISTER

#define HIPIFY_SHUFFLE(name, mode)                                                                          \
  template <class T>                                                                                        \
  HIPIFY_DEVICE T name(T data, bool& is_inside, unsigned distance, unsigned bounds, unsigned) {             \
    using namespace ::hipify::ptx;                                                                          \
    const auto [word, predicate] = shuffle<Shuffle::mode>(::hipify::bit_cast<U32>(data), distance, bounds); \
    is_inside = predicate;                                                                                  \
    return ::hipify::bit_cast<T>(word);                                                                     \
  }                                                                                                         \
  template <class T>                                                                                        \
  HIPIFY_DEVICE T name(T data, unsigned distance, unsigned bounds, unsigned members) {                      \
    bool is_inside;                                                                                         \
    return name(data, is_inside, distance, bounds, members);                                                \
  }
HIPIFY_SHUFFLE(shfl_sync_idx, Idx)
HIPIFY_SHUFFLE(shfl_sync_up, Up)
HIPIFY_SHUFFLE(shfl_sync_down, Down)
HIPIFY_SHUFFLE(shfl_sync_bfly, Bfly)
#undef HIPIFY_SHUFFLE

using ::hipify::ptx::trap;
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::ptx

#include <hipify/common/restore_macros.inc>
#endif
