// The warp functions, at their edges.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "probe.h"

template <class T>
static __device__ int all_shuffles(T value, int distance, int width) {
  return Digest().of(__shfl_sync(FULL, value, distance, width), __shfl_up_sync(FULL, value, distance, width),
                     __shfl_down_sync(FULL, value, distance, width),
                     __shfl_xor_sync(FULL, value, distance, width));
}

PROBE(every_width_and_distance) {
  Digest digest;
  for (int width = 1; width <= 32; width *= 2)
    for (int distance = 0; distance < 32; ++distance) digest.add(all_shuffles(input(), distance, width));
  out[rank()] = digest.of();
}

PROBE(distances_beyond_the_warp) {
  Digest digest;
  for (int width = 8; width <= 32; width *= 4)
    for (int distance = -40; distance < 70; distance += 3) digest.add(all_shuffles(input(), distance, width));
  out[rank()] = digest.of();
}

PROBE(each_lane_its_own_distance) { out[rank()] = all_shuffles(rank(), input() % 32, warpSize); }

PROBE(wide_operands) {
  const long long wide = 0x123456789abll * -input();
  out[rank()] = Digest().of(all_shuffles(wide, 3, 32), all_shuffles<unsigned long long>(wide, 5, 16),
                            all_shuffles<long>(wide, 7, 32), all_shuffles<unsigned long>(wide, 9, 32),
                            all_shuffles(wide / 7.0, 11, 32));
}

enum Colour { red, green, blue };

PROBE(small_operands_are_promoted) {
  out[rank()] =
      Digest().of(all_shuffles<signed char>(-input(), 3, 32), all_shuffles<unsigned short>(-input(), 5, 32),
                  all_shuffles(input() % 2 == 0, 1, 32), all_shuffles(Colour(input() % 3), 2, 32),
                  all_shuffles<unsigned>(-input(), 4, 8), all_shuffles(input() / 4.0f, 6, 32));
}

PROBE(half_and_bfloat16_operands) {
  const float a = input() / 4.0f, b = -rank();
  out[rank()] = Digest().of(
      all_shuffles(__float2half(a), 3, 32), all_shuffles(__floats2half2_rn(a, b), 17, 32),
      all_shuffles(__float2bfloat16(a), 5, 16), all_shuffles(__floats2bfloat162_rn(a, b), 19, 32));
}

PROBE(only_the_source_lane_has_a_value) {
  int value;
  if (lane() == 5) value = input();
  out[rank()] = __shfl_sync(FULL, value, 5);
}

static __device__ int warp_sum() {
  int value = input();
  for (int step = warpSize / 2; step > 0; step /= 2) value += __shfl_xor_sync(FULL, value, step);
  return Digest().of(value, __ballot_sync(FULL, input() > 50), __shfl_up_sync(FULL, input(), 1));
}
PROBE(sum_in_8x4x4) { out[rank()] = warp_sum(); }
PROBE(sum_in_16x8x1) { out[rank()] = warp_sum(); }
PROBE(sum_in_2x1x64) { out[rank()] = warp_sum(); }

PROBE(neighbouring_warps_take_other_branches) {
  if (rank() / 32 % 2)
    out[rank()] =
        Digest().of(__ballot_sync(FULL, input() & 1), __all_sync(FULL, rank() >= 32), __activemask());
  else
    out[rank()] = Digest().of(__shfl_down_sync(FULL, input(), 7), __any_sync(FULL, rank() == 70),
                              __reduce_add_sync(FULL, input()));
}

PROBE(neighbouring_warps_loop_for_longer) {
  int value = input();
  for (int round = 0; round <= rank() / 32; ++round) value += __shfl_xor_sync(FULL, value, 1 << round);
  out[rank()] = value;
}

PROBE(votes_under_disjoint_masks) {
  const unsigned mask = 0x11111111u << lane() % 4;
  out[rank()] = Digest().of(__ballot_sync(mask, input() > 30), __any_sync(mask, input() > 95),
                            __all_sync(mask, input() > 8), __uni_sync(mask, input() > 8));
}

PROBE(votes_after_lanes_have_exited) {
  out[rank()] = -1;
  if (rank() >= 110 || lane() == 3) return;
  out[rank()] = Digest().of(__ballot_sync(FULL, 1), __all_sync(FULL, 1), __any_sync(FULL, 0));
}

PROBE(aggregate_with_the_active_mask) {
  __shared__ int taken[4];
  if (lane() == 0) taken[rank() / 32] = 100;
  __syncwarp(FULL);
  out[rank()] = -1;
  if (input() % 3 == 0) {
    const unsigned active = __activemask();
    const int leader = __ffs(active) - 1;
    int first = 0;
    if (lane() == leader) first = atomicAdd(&taken[rank() / 32], __popc(active));
    out[rank()] = __shfl_sync(active, first, leader) + __popc(active & ((1u << lane()) - 1));
  }
}

PROBE(match_any) {
  const float zero = input() % 2 ? 0.0f : -0.0f;
  out[rank()] = Digest().of(__match_any_sync(FULL, input() % 5),
                            __match_any_sync(FULL, (input() % 3ull) << 40), __match_any_sync(FULL, zero),
                            __match_any_sync(lane() < 10 ? 0x3ff : ~0x3ffu, input() % 4 / 3.0));
}

PROBE(match_all) {
  int a, b, c;
  const unsigned masks[] = {__match_all_sync(FULL, rank() / 32, &a), __match_all_sync(FULL, rank() == 40, &b),
                            __match_all_sync(0xffu << lane() / 8 * 8, (long long)(rank() / 12), &c)};
  out[rank()] = Digest().of(masks[0], masks[1], masks[2], a != 0, b != 0, c != 0);
}

static __device__ int all_reductions(unsigned mask) {
  const int value = input() - 50;
  const unsigned bits = value * 0x01010101u;
  return Digest().of(__reduce_add_sync(mask, value), __reduce_min_sync(mask, value),
                     __reduce_max_sync(mask, value), __reduce_add_sync(mask, bits),
                     __reduce_min_sync(mask, bits), __reduce_max_sync(mask, bits),
                     __reduce_and_sync(mask, bits | 0x0ff0), __reduce_or_sync(mask, bits & 0x0ff0),
                     __reduce_xor_sync(mask, bits));
}
PROBE(reduce_whole_warps) { out[rank()] = all_reductions(FULL); }
PROBE(reduce_scattered_lanes) { out[rank()] = all_reductions(__match_any_sync(FULL, input() % 3)); }
PROBE(reduce_in_a_branch) {
  const unsigned mask = __ballot_sync(FULL, input() > 20);
  out[rank()] = input() > 20 ? all_reductions(mask) : -1;
}

// Since Volta, nvcc has only the forms with a mask, so those record what the older ones gave.
PROBE(forms_without_a_mask) {
#ifdef RECORDING
  out[rank()] = Digest().of(__shfl_sync(FULL, input(), 2), __shfl_up_sync(FULL, input(), 3),
                            __shfl_down_sync(FULL, input(), 4), __shfl_xor_sync(FULL, input(), 5, 8),
                            __ballot_sync(FULL, input() & 1), __any_sync(FULL, rank() == 40),
                            __all_sync(FULL, rank() < 96));
#else
  out[rank()] =
      Digest().of(__shfl(input(), 2), __shfl_up(input(), 3), __shfl_down(input(), 4),
                  __shfl_xor(input(), 5, 8), __ballot(input() & 1), __any(rank() == 40), __all(rank() < 96));
#endif
}

struct Base {
  const int warpSize = 7;
};
struct Derived : Base {
  __device__ int inherited() const { return warpSize; }
  __device__ int built_in() const { return ::warpSize; }
};
static __device__ int parameter(int warpSize) { return warpSize; }
#define LANES warpSize

PROBE(whose_warp_size) {
  int local;
  {
    const int warpSize = 5;
    local = warpSize * LANES;
  }
  out[rank()] = Digest().of(Derived().inherited(), Derived().built_in(), Derived().warpSize, parameter(3),
                            local, warpSize, LANES);
}
