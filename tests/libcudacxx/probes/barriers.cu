// Barriers, pipelines and copies.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_pipeline.h>

#include <cuda/barrier>
#include <cuda/pipeline>

#include "probe.h"

#pragma nv_diag_suppress static_var_with_dynamic_init
namespace cg = cooperative_groups;
using Barrier = cuda::barrier<cuda::thread_scope_block>;

__device__ __align__(16) int source[1024];

static __device__ void fill_source() {
  for (int at = rank(); at < 1024; at += 128) source[at] = at * at % 251;
  __syncthreads();
}

// In each round, a quarter of every warp leaves.
PROBE(barrier_with_leavers) {
  __shared__ Barrier barrier;
  __shared__ int values[128];
  if (rank() == 0) init(&barrier, 128);
  __syncthreads();
  for (int round = 0;; ++round) {
    values[rank()] = input() + round;
    auto token = barrier.arrive();
    barrier.wait(cuda::std::move(token));
    out[rank()] += values[(rank() + 68) % 128];
    const bool leaves = rank() % 4 == round;
    if (leaves) barrier.arrive_and_drop();
    __syncwarp(__activemask());
    if (leaves) return;
    barrier.arrive_and_wait();
  }
}

// Both warps of a wavefront wait, each at a barrier of its own.
PROBE(barrier_for_each_warp) {
  __shared__ Barrier barriers[4];
  __shared__ int values[128];
  Barrier& barrier = barriers[rank() / 32];
  if (lane() == 0) init(&barrier, 64);
  __syncthreads();
  const bool is_early = barrier.try_wait_parity_for(false, cuda::std::chrono::microseconds(2));
  __syncthreads();
  for (int round = 0; round < 3; ++round) {
    values[rank()] = input() * round;
    (void)barrier.arrive(2);
    barrier.wait_parity(false);
    out[rank()] += values[rank() ^ 31] + 1000 * is_early;
    barrier.wait(barrier.arrive(2));
  }
}

struct CountPhase {
  int* phases;
  __device__ void operator()() noexcept { ++*phases; }
};

PROBE(barrier_with_completion) {
  using Counting = cuda::barrier<cuda::thread_scope_device, CountPhase>;
  __shared__ __align__(8) char place[sizeof(Counting)];
  __shared__ int phases;
  Counting* barrier = reinterpret_cast<Counting*>(place);
  if (rank() == 0) phases = 0, init(barrier, 128, CountPhase{&phases});
  __syncthreads();
  for (int round = 0; round < 5; ++round) {
    barrier->arrive_and_wait();
    out[rank()] = 10 * out[rank()] + phases;
  }
}

PROBE(copies_at_a_barrier) {
  __shared__ Barrier barrier;
  __shared__ __align__(16) int tile[512];
  auto block = cg::this_thread_block();
  if (rank() == 0) init(&barrier, 128);
  for (int at = rank(); at < 512; at += 128) tile[at] = -1;
  fill_source();
  cuda::memcpy_async(block, tile, source + 4, cuda::aligned_size_t<16>(512), barrier);
  cuda::memcpy_async(block, (void*)((char*)(tile + 128) + 1), (const void*)source, 301, barrier);
  cuda::memcpy_async(tile + 256 + rank(), source + input(), sizeof(int), barrier);
  barrier.arrive_and_wait();
  cg::memcpy_async(block, tile + 384, source + 8, cuda::aligned_size_t<16>(256));
  cg::wait(block);
  out[rank()] = Digest().of(tile[127 - rank()], tile[255 - rank()], tile[383 - rank()], tile[511 - rank()]);
}

PROBE(pipeline_of_a_block) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 3> state;
  __shared__ int stages[3][128];
  auto block = cg::this_thread_block();
  fill_source();
  auto pipeline = cuda::make_pipeline(block, &state);
  for (int done = 0, fetched = 0; done < 8; ++done) {
    for (; fetched < 8 && fetched < done + 3; ++fetched) {
      pipeline.producer_acquire();
      cuda::memcpy_async(block, stages[fetched % 3], source + 128 * fetched, sizeof stages[0], pipeline);
      pipeline.producer_commit();
    }
    pipeline.consumer_wait();
    out[rank()] = 3 * out[rank()] + stages[done % 3][127 - rank()];
    pipeline.consumer_release();
  }
}

// The second warp produces, and shares a wavefront with a consumer.
PROBE(pipeline_with_roles) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  __shared__ int stages[2][32];
  fill_source();
  const auto role = rank() / 32 == 1 ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer;
  auto pipeline = cuda::make_pipeline(cg::this_thread_block(), &state, role);
  for (int done = 0, fetched = 0; done < 7; ++done) {
    if (role == cuda::pipeline_role::producer) {
      for (; fetched < 7 && fetched < done + 2; ++fetched) {
        pipeline.producer_acquire();
        cuda::memcpy_async(&stages[fetched % 2][lane()], source + 32 * fetched + lane(), sizeof(int), pipeline);
        pipeline.producer_commit();
      }
    }
    __syncwarp();
    if (role == cuda::pipeline_role::consumer) {
      pipeline.consumer_wait();
      out[rank()] = 3 * out[rank()] + stages[done % 2][31 - lane()];
      pipeline.consumer_release();
    }
  }
}

PROBE(pipeline_of_a_thread) {
  __shared__ Barrier barrier;
  __shared__ int tile[2][128];
  if (rank() == 0) init(&barrier, 128);
  fill_source();
  auto pipeline = cuda::make_pipeline();
  pipeline.producer_acquire();
  cuda::memcpy_async(&tile[0][rank()], source + input(), cuda::aligned_size_t<4>(4), pipeline);
  pipeline.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(pipeline);
  cuda::memcpy_async(&tile[1][rank()], source + 2 * input(), sizeof(int), pipeline);
  cuda::pipeline_producer_commit(pipeline, barrier);
  barrier.arrive_and_wait();
  out[rank()] = 1000 * tile[0][rank()] + tile[1][127 - rank()];
}

PROBE(primitives) {
  __shared__ __mbarrier_t barrier;
  __shared__ int4 tile[128];
  __shared__ int2 pairs[128];
  if (rank() == 0) __mbarrier_init(&barrier, 128);
  fill_source();
  __pipeline_memcpy_async(tile + rank(), source + 4 * rank(), 16, rank() % 17);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  const int4 own = tile[rank()];
  __pipeline_memcpy_async(pairs + rank(), source + 2 * input(), 8);
  __pipeline_arrive_on(&barrier);
  const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  while (!__mbarrier_test_wait(&barrier, token)) __nanosleep(100);
  out[rank()] = Digest().of(own, pairs[127 - rank()], __mbarrier_maximum_count());
}

PROBE(groups_update_atomics) {
  __shared__ int totals[4][4];
  using Ref = cuda::atomic_ref<int, cuda::thread_scope_block>;
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  int* own = totals[rank() / 32];
  if (lane() < 4) own[lane()] = 60;
  __syncthreads();
  Ref largest(own[0]), offset(own[2]), mask(own[3]);
  cg::reduce_update_async(warp, largest, input(), cg::greater<int>());
  cg::reduce_store_async(warp, own + 1, input(), cg::plus<int>());
  const int before = cg::exclusive_scan_update(warp, offset, input());
  const int after = cg::inclusive_scan_update(warp, mask, input(), cg::bit_xor<int>());
  __syncthreads();
  out[rank()] = Digest().of(own[lane() % 4], before, after);
}
