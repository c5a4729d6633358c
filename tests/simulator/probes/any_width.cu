// Code that is right for any warp size, and so also under WARP_SIZE NATIVE. Every thread checks itself and
// writes 1.
#include "probe.h"

#if defined(NATIVE_WARPS) && defined(__gfx90a__)
#define HARDWARE_LANES 64
#else
#define HARDWARE_LANES 32
#endif

static __device__ int first() { return rank() / warpSize * warpSize; }
static __device__ int sum_of_ranks() { return first() * warpSize + warpSize * (warpSize - 1) / 2; }

PROBE(the_warp_is_the_wavefront) { out[rank()] = warpSize == HARDWARE_LANES; }

PROBE(a_full_mask_means_all_lanes) {
  out[rank()] = __popcll(__ballot_sync(0xffffffff, 1)) == warpSize &&
                __popcll(__ballot_sync(-1, 1)) == warpSize && __popcll(__activemask()) == warpSize &&
                __any_sync(FULL, rank() == first() + warpSize - 1) &&
                !__all_sync(FULL, rank() != first() + warpSize - 1);
}

PROBE(shuffles_span_the_warp) {
  int sum = rank();
  for (int step = warpSize / 2; step > 0; step /= 2) sum += __shfl_xor_sync(FULL, sum, step);
  const int last = __shfl_sync(FULL, rank(), warpSize - 1), next = __shfl_down_sync(FULL, rank(), 1);
  out[rank()] = sum == sum_of_ranks() && last == first() + warpSize - 1 && next == min(rank() + 1, last);
}

PROBE(a_ballot_serves_as_a_mask) {
  const auto low = __ballot_sync(FULL, rank() - first() < warpSize / 2);
  const bool is_low = rank() - first() < warpSize / 2;
  const auto mine = __match_any_sync(FULL, is_low);
  const int count = __reduce_add_sync(mine, 1), sum = __reduce_add_sync(FULL, rank());
  out[rank()] = (mine == low) == is_low && count == warpSize / 2 && sum == sum_of_ranks();
}
