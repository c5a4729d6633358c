#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

using namespace cooperative_groups;
namespace cg = cooperative_groups;

__global__ void sum_by_tiles(const float* in, float* out) {
  thread_block block = this_thread_block();
  thread_block_tile<32> tile = tiled_partition<32>(block);
  const float sum = reduce(tile, in[block.thread_rank()], plus<float>());
  if (tile.thread_rank() == 0) atomicAdd(out, sum);
  cg::this_grid().sync();
  *out = cooperative_groups::reduce(coalesced_threads(), *out, cg::greater<float>());
}

void launch_sum(void** arguments) { cudaLaunchCooperativeKernel(sum_by_tiles, 1, 32, arguments); }
