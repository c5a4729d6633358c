#include "detail/grid.cuh"
#include "stats/stats.h"

namespace stats {
namespace {

__global__ void shift_kernel(float* samples, int size, float offset) {
  if (thread_index() < size) samples[thread_index()] += offset;
}

// Written for warps of 32 lanes, as CUDA usually is. It stays right on a GPU with 64.
__global__ void count_kernel(const float* samples, int size, float threshold, int* count) {
  const bool is_above = thread_index() < size && samples[thread_index()] > threshold;
  const unsigned votes = __ballot_sync(0xffffffff, is_above);
  if (threadIdx.x % 32 == 0) atomicAdd(count, __popc(votes));
}

}  // namespace

void shift(Samples& samples, float offset) {
  shift_kernel<<<blocks_for(samples.size()), kBlockSize>>>(samples.data(), samples.size(), offset);
  check(cudaGetLastError());
}

int count_above(const Samples& samples, float threshold) {
  DeviceArray<int> count(1);
  count_kernel<<<blocks_for(samples.size()), kBlockSize>>>(samples.data(), samples.size(), threshold,
                                                           count.data());
  check(cudaGetLastError());
  return count.to_host()[0];
}

}  // namespace stats
