// Tiles whose size is a template argument: a part of one warp, or several whole warps.
#ifndef HIPIFY_GROUPS_TILES_H
#define HIPIFY_GROUPS_TILES_H

#include <hipify/groups/coalesced.h>

namespace hipify_cooperative_groups {
namespace detail {

template <unsigned Size>
class Tile : public thread_group {
  static_assert(Size > 0 && Size <= 1024 && (Size & (Size - 1)) == 0, "A tile's size is a power of two up to 1024");

 public:
  explicit HIPIFY_DEVICE Tile(const State& state) : thread_group(state) {}

  static constexpr HIPIFY_HOST_DEVICE unsigned size() { return Size; }
  static constexpr HIPIFY_HOST_DEVICE unsigned num_threads() { return Size; }
  static HIPIFY_DEVICE unsigned thread_rank() { return (Size <= 32 ? wavefront::lane() : block_rank()) % Size; }
  HIPIFY_DEVICE unsigned meta_group_size() const { return hipify_state.meta_size; }
  HIPIFY_DEVICE unsigned meta_group_rank() const { return hipify_state.meta_rank; }
};

template <unsigned Size>
class WarpTile : public Tile<Size> {
 public:
  HIPIFY_DEVICE WarpTile(const thread_group&, unsigned count, unsigned index)
      : Tile<Size>({Kind::lanes, Size, Tile<Size>::thread_rank(), count, index, segment(Size), nullptr}) {}

  static HIPIFY_DEVICE void sync() { wavefront::sync(); }

  template <class T>
  HIPIFY_DEVICE T shfl(HIPIFY_MAYBE_UNSET T value, int rank) const {
    return wavefront::read(value, wavefront::lane_at(rank, Size));
  }
  template <class T>
  HIPIFY_DEVICE T shfl_up(HIPIFY_MAYBE_UNSET T value, unsigned delta) const {
    return wavefront::read(value, wavefront::lane_up(delta % 32, Size));
  }
  template <class T>
  HIPIFY_DEVICE T shfl_down(HIPIFY_MAYBE_UNSET T value, unsigned delta) const {
    return wavefront::read(value, wavefront::lane_down(delta % 32, Size));
  }
  template <class T>
  HIPIFY_DEVICE T shfl_xor(HIPIFY_MAYBE_UNSET T value, unsigned bits) const {
    return wavefront::read(value, wavefront::lane_xor(bits % 32, Size));
  }

  HIPIFY_DEVICE unsigned ballot(int vote) const { return own(wavefront::ballot(vote)); }
  HIPIFY_DEVICE int any(int vote) const { return ballot(vote) != 0; }
  HIPIFY_DEVICE int all(int vote) const { return ballot(!vote) == 0; }

  template <class T>
  HIPIFY_DEVICE unsigned match_any(T value) const {
    return own(wavefront::match(value));
  }
  template <class T>
  HIPIFY_DEVICE unsigned match_all(T value, int& agreed) const {
    const unsigned members = ballot(true);
    agreed = match_any(value) == members;
    return agreed ? members : 0;
  }

  template <class T, class Operation>
  HIPIFY_DEVICE T hipify_scan(T value, Operation operation) const {
    for (unsigned delta = 1; delta < Size; delta *= 2) {
      const T earlier = shfl_up(value, delta);
      if (this->thread_rank() >= delta) value = operation(earlier, value);
    }
    return value;
  }
  template <class T, class Operation>
  HIPIFY_DEVICE T hipify_reduce(T value, Operation operation) const {
    return wavefront::reduce_segment(Size, value, operation);
  }

 private:
  static HIPIFY_DEVICE unsigned own(Lanes lanes) { return (lanes & segment(Size)) >> (wavefront::lane() & -Size); }
};

// The counter of the barrier of this thread's tile. Those of all sizes form a binary heap.
HIPIFY_DEVICE unsigned* counter_of_tile(unsigned size) {
  __shared__ unsigned counters[32];
  return &counters[(1024 + block_rank()) / size];
}

template <unsigned Size>
class WarpsTile : public Tile<Size> {
 public:
  // Every thread of the parent makes the partition, so the counters can be cleared here.
  template <class Parent>
  HIPIFY_DEVICE WarpsTile(const Parent& parent, unsigned count, unsigned index)
      : Tile<Size>({Kind::warps, Size, Tile<Size>::thread_rank(), count, index, 0, counter_of_tile(Size)}) {
    if (parent.hipify_state.kind == Kind::warps && count == 1) return;
    parent.sync();
    if (this->thread_rank() == 0) *this->hipify_state.arrived = 0;
    parent.sync();
  }

  HIPIFY_DEVICE void sync() const { sync_wavefronts(this->hipify_state.arrived, Size / wavefront::size()); }

  template <class T>
  HIPIFY_DEVICE T shfl(HIPIFY_MAYBE_UNSET T value, int rank) const {
    const unsigned source = static_cast<unsigned>(rank) % Size;
    return fold(wavefront::read(value, wavefront::lane_at(source, 32)), source / 32, source / 32 + 1, Keep{});
  }
  HIPIFY_DEVICE int any(int vote) const { return hipify_reduce<int>(vote != 0, ::hipify::BitOr{}); }
  HIPIFY_DEVICE int all(int vote) const { return !any(!vote); }

  template <class T, class Operation>
  HIPIFY_DEVICE T hipify_scan(T value, Operation operation) const {
    const T in_warp = WarpTile<32>(*this, 0, 0).hipify_scan(value, operation);
    const unsigned warp = this->thread_rank() / 32;
    const T earlier = fold(in_warp, 0, warp, operation);
    return warp == 0 ? in_warp : static_cast<T>(operation(earlier, in_warp));
  }
  template <class T, class Operation>
  HIPIFY_DEVICE T hipify_reduce(T value, Operation operation) const {
    return fold(wavefront::reduce_segment(32, value, operation), 0, Size / 32, operation);
  }
  template <class T>
  HIPIFY_DEVICE T hipify_previous(T value) const {
    const unsigned warp = this->thread_rank() / 32, before = warp ? warp - 1 : 0;
    const T across = fold(value, before, before + 1, Keep{}),
            within = wavefront::read(value, wavefront::lane_up(1, 32));
    return this->thread_rank() % 32 ? within : across;
  }

 private:
  struct Keep {
    template <class T>
    HIPIFY_DEVICE T operator()(T first, T) const {
      return first;
    }
  };

  // Combines what the last lanes of the tile's warps `first` to `end` hold.
  template <class T, class Operation>
  HIPIFY_DEVICE T fold(T value, unsigned first, unsigned end, Operation operation) const {
    __shared__ unsigned slots[32][(sizeof(T) + 3) / 4];
    if (block_rank() % 32 == 31) __builtin_memcpy(slots[block_rank() / 32], &value, sizeof(T));
    this->sync();
    const unsigned base = (block_rank() & -Size) / 32;
    T next = value;
    __builtin_memcpy(static_cast<void*>(&value), slots[base + first], sizeof(T));
    for (unsigned warp = first + 1; warp < end; ++warp) {
      __builtin_memcpy(static_cast<void*>(&next), slots[base + warp], sizeof(T));
      value = operation(value, next);
    }
    this->sync();
    return value;
  }
};

template <unsigned Size>
using TileOfSize = typename std::conditional<Size <= 32, WarpTile<Size>, WarpsTile<Size>>::type;
}  // namespace detail

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public detail::TileOfSize<Size> {
 protected:
  template <class Parent>
  HIPIFY_DEVICE thread_block_tile(const Parent& parent, unsigned count, unsigned index)
      : detail::TileOfSize<Size>(parent, count, index) {}
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  explicit HIPIFY_DEVICE thread_block_tile(const Parent& parent)
      : thread_block_tile<Size>(parent, (parent.size() + Size - 1) / Size, parent.thread_rank() / Size) {}
};

template <unsigned Size, class Parent>
HIPIFY_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  return thread_block_tile<Size, Parent>(parent);
}

HIPIFY_YIELDING HIPIFY_DEVICE thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }

// Where CUDA 11 had the tiles of several warps.
namespace experimental {
template <unsigned CommunicationSize = 8, unsigned MaxBlockSize = 1024>
using block_tile_memory = ::hipify_cooperative_groups::block_tile_memory<MaxBlockSize>;
using ::hipify_cooperative_groups::this_thread_block;
using ::hipify_cooperative_groups::tiled_partition;
}  // namespace experimental

}  // namespace hipify_cooperative_groups

#endif
