#include <cub/block/block_reduce.cuh>

#include "detail/grid.cuh"
#include "stats/stats.h"

namespace stats {
namespace {

__global__ void sum_kernel(const float* samples, int size, float* total) {
  using Reduce = cub::BlockReduce<float, kBlockSize>;
  __shared__ Reduce::TempStorage scratch;
  const float block_total = Reduce(scratch).Sum(thread_index() < size ? samples[thread_index()] : 0.0f);
  if (threadIdx.x == 0) atomicAdd(total, block_total);
}

}  // namespace

float sum(const Samples& samples) {
  Samples total(1);
  sum_kernel<<<blocks_for(samples.size()), kBlockSize>>>(samples.data(), samples.size(), total.data());
  check(cudaGetLastError());
  return total.to_host()[0];
}

}  // namespace stats
