// Cooperative groups.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "probe.h"

namespace cg = cooperative_groups;

template <class Group>
static __device__ int shape(const Group& group) {
  return Digest().of(int(group.size()), int(group.thread_rank()), int(group.meta_group_size()),
                     int(group.meta_group_rank()));
}

template <class Group>
static __device__ int votes(const Group& group) {
  int agreed;
  const unsigned same = group.match_all(rank() / 48, agreed);
  return Digest().of(group.ballot(input() & 1), group.any(input() > 95) != 0, group.all(input() > 5) != 0,
                     group.match_any(input() % 3), same, agreed != 0);
}

template <class Group>
static __device__ int sums(const Group& group) {
  return Digest().of(
      cg::reduce(group, input(), cg::plus<int>()), cg::reduce(group, input() / 2.0, cg::greater<double>()),
      cg::reduce(group, input(), [](int a, int b) { return a ^ b; }), cg::inclusive_scan(group, input()),
      cg::exclusive_scan(group, input()), cg::inclusive_scan(group, input(), cg::less<int>()));
}

template <unsigned Size>
static __device__ int everything(cg::thread_block_tile<Size> tile) {
  const float3 point = tile.shfl(make_float3(input(), rank(), 1), 1 % Size);
  return Digest().of(shape(tile), votes(tile), sums(tile), point.x + point.y, tile.shfl_up(input(), 3),
                     tile.shfl_down(input(), 2), tile.shfl_xor(input(), Size - 1));
}

static __device__ int everything(const cg::coalesced_group& group) {
  const int up = group.shfl_up(input(), 1), down = group.shfl_down(input(), 2);
  return Digest().of(shape(group), votes(group), sums(group), group.shfl(input(), group.size() - 1),
                     group.thread_rank() >= 1 ? up : 0, group.thread_rank() + 2 < group.size() ? down : 0);
}

PROBE(block_and_grid_in_8x4x4) {
  const cg::thread_block block = cg::this_thread_block();
  const cg::grid_group grid = cg::this_grid();
  out[rank()] = Digest().of(block.size(), block.thread_rank(), block.thread_index().y, block.group_dim().z,
                            block.group_index().x, grid.size(), grid.thread_rank(), grid.num_blocks());
}

PROBE(tile_of_32_in_8x4x4) { out[rank()] = everything<32>(cg::tiled_partition<32>(cg::this_thread_block())); }
PROBE(tile_of_8) { out[rank()] = everything<8>(cg::tiled_partition<8>(cg::this_thread_block())); }
PROBE(tile_of_a_tile) {
  out[rank()] = everything<4>(cg::tiled_partition<4>(cg::tiled_partition<32>(cg::this_thread_block())));
}

template <unsigned Size>
static __device__ int several_warps() {
  __shared__ cg::block_tile_memory<128> memory;
  const auto tile = cg::tiled_partition<Size>(cg::this_thread_block(memory));
  return Digest().of(shape(tile), sums(tile), tile.shfl(input(), 45), tile.any(rank() == 100) != 0,
                     tile.all(rank() != 3) != 0, shape(cg::tiled_partition<16>(tile)));
}
PROBE(tile_of_64) { out[rank()] = several_warps<64>(); }
PROBE(tile_of_128) { out[rank()] = several_warps<128>(); }

PROBE(coalesced_in_a_branch) { out[rank()] = input() % 3 ? everything(cg::coalesced_threads()) : -1; }
PROBE(binary_partition) {
  out[rank()] = everything(
      cg::binary_partition(cg::tiled_partition<32>(cg::this_thread_block()), rank() > 40 && input() % 2));
}
PROBE(labeled_partition) {
  out[rank()] =
      everything(cg::labeled_partition(cg::tiled_partition<16>(cg::this_thread_block()), input() % 3));
}
PROBE(tiles_of_coalesced_threads) {
  out[rank()] = -1;
  if (lane() % 4 != 1) out[rank()] = everything(cg::tiled_partition(cg::coalesced_threads(), 4));
}

static __device__ int reverse(cg::thread_group group, int* slots) {
  slots[rank()] = input();
  group.sync();
  const int value = slots[rank() + group.size() - 1 - 2 * group.thread_rank()];
  cg::sync(group);
  return value;
}
PROBE(generic_groups) {
  __shared__ int slots[128];
  const cg::thread_block block = cg::this_thread_block();
  const int a = reverse(block, slots), b = reverse(cg::tiled_partition(block, 16), slots);
  out[rank()] = Digest().of(a, b, reverse(cg::tiled_partition<32>(block), slots));
}

PROBE(copy_and_invoke_one) {
  __shared__ int slots[128];
  const cg::thread_block block = cg::this_thread_block();
  out[rank()] = input();
  block.sync();
  cg::memcpy_async(block, slots, out, sizeof slots);
  cg::wait(block);
  const auto tile = cg::tiled_partition<32>(block);
  out[rank()] =
      slots[127 - rank()] + cg::invoke_one_broadcast(tile, [&] { return 1000 * tile.meta_group_rank(); });
}
