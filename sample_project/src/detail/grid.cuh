#pragma once

namespace stats {

constexpr int kBlockSize = 256;

inline int blocks_for(int items) { return (items + kBlockSize - 1) / kBlockSize; }

__device__ inline int thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

}  // namespace stats
