// The generic group, the block and the grid.
#ifndef HIPIFY_GROUPS_BASIC_H
#define HIPIFY_GROUPS_BASIC_H

#include <hipify/warp/models.h>

namespace hipify_cooperative_groups {
namespace detail {
namespace wavefront = ::hipify::wavefront;
using wavefront::Lanes;

enum class Kind { lanes, warps, block, grid, multi_grid };

// Everything that a group knows. Most of it is constant after inlining.
struct State {
  Kind kind;
  unsigned long long size, rank;
  unsigned meta_size, meta_rank;
  Lanes members;      // of Kind::lanes
  unsigned* arrived;  // of Kind::warps
};

HIPIFY_DEVICE unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }
HIPIFY_DEVICE unsigned block_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

// The hardware has one barrier, for the whole block. A tile counts its wavefronts in shared memory, and the
// count only grows. Waiting is safe, because all wavefronts of a block are resident.
HIPIFY_DEVICE void sync_wavefronts(unsigned* arrived, unsigned count) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_wave_barrier();
  if (count > 1) {
    const unsigned ticket =
        __hip_atomic_fetch_add(arrived, wavefront::lane() == 0, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    const unsigned goal = (wavefront::read(ticket, 0) | (count - 1)) + 1;
    while (wavefront::ballot(
        static_cast<int>(__hip_atomic_load(arrived, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) - goal) < 0))
      __builtin_amdgcn_s_sleep(1);
  }
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
}  // namespace detail

class thread_group {
 public:
  explicit HIPIFY_DEVICE thread_group(const detail::State& state) : hipify_state(state) {}

  HIPIFY_DEVICE unsigned long long size() const { return hipify_state.size; }
  HIPIFY_DEVICE unsigned long long num_threads() const { return hipify_state.size; }
  HIPIFY_DEVICE unsigned long long thread_rank() const { return hipify_state.rank; }

  HIPIFY_DEVICE void sync() const {
    switch (hipify_state.kind) {
      case detail::Kind::lanes: return detail::wavefront::sync();
      case detail::Kind::warps:
        return detail::sync_wavefronts(hipify_state.arrived, size() / detail::wavefront::size());
      case detail::Kind::block: return __syncthreads();
      case detail::Kind::grid: return __ockl_grid_sync();
      case detail::Kind::multi_grid: return __ockl_multi_grid_sync();
    }
  }

  detail::State hipify_state;
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  HIPIFY_DEVICE thread_block() : thread_group({detail::Kind::block, size(), thread_rank(), 1, 0, 0, nullptr}) {}

  static HIPIFY_DEVICE unsigned size() { return detail::block_size(); }
  static HIPIFY_DEVICE unsigned num_threads() { return size(); }
  static HIPIFY_DEVICE unsigned thread_rank() { return detail::block_rank(); }
  static HIPIFY_DEVICE dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  static HIPIFY_DEVICE dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  static HIPIFY_DEVICE dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  static HIPIFY_DEVICE dim3 group_dim() { return dim_threads(); }
  static HIPIFY_DEVICE void sync() { __syncthreads(); }

  // Arriving late is always allowed, so the whole barrier is in the wait.
  HIPIFY_DEVICE arrival_token barrier_arrive() const { return {}; }
  HIPIFY_DEVICE void barrier_wait(arrival_token&&) const { sync(); }
};

class grid_group : public thread_group {
 public:
  struct arrival_token {};

  HIPIFY_DEVICE grid_group() : thread_group({detail::Kind::grid, size(), thread_rank(), 1, 0, 0, nullptr}) {}

  static HIPIFY_DEVICE unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
  static HIPIFY_DEVICE unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static HIPIFY_DEVICE unsigned long long size() { return num_blocks() * detail::block_size(); }
  static HIPIFY_DEVICE unsigned long long num_threads() { return size(); }
  static HIPIFY_DEVICE unsigned long long thread_rank() {
    return block_rank() * detail::block_size() + detail::block_rank();
  }
  static HIPIFY_DEVICE dim3 block_index() { return thread_block::group_index(); }
  static HIPIFY_DEVICE dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  static HIPIFY_DEVICE dim3 group_dim() { return dim_blocks(); }
  static HIPIFY_DEVICE dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  static HIPIFY_DEVICE dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
  HIPIFY_DEVICE bool is_valid() const { return __ockl_grid_is_valid(); }
  HIPIFY_DEVICE void sync() const { __ockl_grid_sync(); }
  HIPIFY_DEVICE arrival_token barrier_arrive() const { return {}; }
  HIPIFY_DEVICE void barrier_wait(arrival_token&&) const { sync(); }
};

class multi_grid_group : public thread_group {
 public:
  HIPIFY_DEVICE multi_grid_group()
      : thread_group(
            {detail::Kind::multi_grid, __ockl_multi_grid_size(), __ockl_multi_grid_thread_rank(), 1, 0, 0, nullptr}) {}

  HIPIFY_DEVICE unsigned num_grids() const { return __ockl_multi_grid_num_grids(); }
  HIPIFY_DEVICE unsigned grid_rank() const { return __ockl_multi_grid_grid_rank(); }
  HIPIFY_DEVICE bool is_valid() const { return __ockl_multi_grid_is_valid(); }
};

// Tiles of several warps bring their own shared memory, so this stays empty.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

HIPIFY_DEVICE thread_block this_thread_block() { return {}; }
template <unsigned MaxBlockSize>
HIPIFY_DEVICE thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return {};
}
HIPIFY_DEVICE grid_group this_grid() { return {}; }
HIPIFY_DEVICE multi_grid_group this_multi_grid() { return {}; }

template <class Group>
HIPIFY_DEVICE void sync(const Group& group) {
  group.sync();
}
template <class Group>
HIPIFY_DEVICE void synchronize(const Group& group) {
  group.sync();
}
template <class Group>
HIPIFY_DEVICE auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group>
HIPIFY_DEVICE auto group_size(const Group& group) -> decltype(group.size()) {
  return group.size();
}

}  // namespace hipify_cooperative_groups

#endif
