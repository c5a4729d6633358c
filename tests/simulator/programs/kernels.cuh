// What device code does.
#include <cooperative_groups.h>

struct Tally {
  int count, most;
  unsigned wrapped;
  float halves;
  unsigned long long bits;
};

__global__ void tally(Tally* all) {
  const int rank = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&all->count, 1);
  atomicMax(&all->most, rank);
  atomicInc(&all->wrapped, 6);
  atomicAdd(&all->halves, 0.5f);
  atomicOr(&all->bits, 1ull << rank % 40);
}

CASE(atomics) {
  Tally* all = zeroed<Tally>();
  tally<<<5, 100>>>(all);
  const Tally got = fetched(all);
  HOLDS(got.count == 500 && got.most == 499 && got.wrapped == 500 % 7);
  HOLDS(got.halves == 250 && got.bits == (1ull << 40) - 1);
}

__global__ void print() { printf("%d %.2f %s\n", int(threadIdx.x), threadIdx.x + 0.5, threadIdx.x ? "odd" : "even"); }

CASE(printing) {
  print<<<1, 2>>>();
  OK(cudaDeviceSynchronize());
}

__global__ void sum_over_grid(int* parts, int* sums) {
  const auto grid = cooperative_groups::this_grid();
  const auto tile = cooperative_groups::tiled_partition<16>(cooperative_groups::this_thread_block());
  int sum = grid.thread_rank();
  for (int step = 8; step; step /= 2) sum += tile.shfl_down(sum, step);
  if (tile.thread_rank() == 0) parts[grid.thread_rank() / 16] = sum;
  grid.sync();
  if (threadIdx.x == 0)
    for (unsigned part = 0; part < grid.size() / 16; ++part) sums[blockIdx.x] += parts[part];
}

CASE(cooperative_launch) {
  int *parts = zeroed(32), *sums = zeroed(4);
  void* arguments[] = {&parts, &sums};
  OK(cudaLaunchCooperativeKernel(reinterpret_cast<void*>(sum_over_grid), 4, 128, arguments, 0, 0));
  HOLDS(fetched(sums) == 511 * 256 && fetched(sums + 3) == 511 * 256);
}

__device__ int from_first_lane(int value) { return __shfl_sync(0xffffffff, value, 0); }

// Only one lane sets each of the variables.
__global__ void count_by_leaders(int* counts) {
  const auto group = cooperative_groups::coalesced_threads();
  int of_group, of_warp;
  if (group.thread_rank() == 0) of_group = atomicAdd(counts, 1);
  counts[2] = group.shfl(of_group, 0);
  if (threadIdx.x % 32 == 0) of_warp = atomicAdd(counts + 1, 1);
  counts[3] = from_first_lane(of_warp);
}

CASE(unset_variables_in_shuffles) {
  int* counts = zeroed(4);
  count_by_leaders<<<1, 32>>>(counts);
  HOLDS(fetched(counts) == 1 && fetched(counts + 1) == 1);
}

__global__ void last_block_first(volatile int* turn) {
  if (threadIdx.x != 0) return;
  while (*turn != int(gridDim.x - 1 - blockIdx.x)) {
  }
  *turn = *turn + 1;
}

CASE(blocks_wait_for_each_other) {
  int* turn = zeroed();
  last_block_first<<<8, 64>>>(turn);
  HOLDS(fetched(turn) == 8);
}

// These reads are neither volatile nor atomic. Only what stands between them makes the compiler repeat them.
__global__ void wait_through_plain_reads(int* flag) {
  if (blockIdx.x == 0)
    while (!*flag) __threadfence();
  if (blockIdx.x == 1)
    while (!*flag) asm volatile("" ::: "memory");
  if (blockIdx.x == 2)
    while (!__syncthreads_or(*flag)) continue;
  atomicAdd(flag, 1);
}

CASE(blocks_wait_through_plain_reads) {
  int* flag = zeroed();
  wait_through_plain_reads<<<4, 96>>>(flag);
  HOLDS(fetched(flag) == 4 * 96);
}

__global__ void convert(float large, int* out) {
  out[0] = large;
  out[1] = unsigned(-large);
}

CASE(conversions_saturate) {
  int* out = zeroed(2);
  convert<<<1, 1>>>(1e20f, out);
  HOLDS(fetched(out) == 2147483647 && fetched(out + 1) == 0);
}

void scale_in_library(int* value, int by);

CASE(kernel_in_a_shared_library) {
  int* value = zeroed();
  append<<<1, 1>>>(value, 6);
  scale_in_library(value, 7);
  HOLDS(fetched(value) == 42);
}
