// Groups made of any lanes of one warp, and the partitions that give them.
#ifndef HIPIFY_GROUPS_COALESCED_H
#define HIPIFY_GROUPS_COALESCED_H

#include <hipify/groups/basic.h>

namespace hipify_cooperative_groups {
namespace detail {
HIPIFY_DEVICE State of_lanes(Lanes members, unsigned meta_size, unsigned meta_rank) {
  const unsigned size = __builtin_popcountll(members), rank = __builtin_popcountll(members & wavefront::lanes_below());
  return {Kind::lanes, size, rank, meta_size, meta_rank, members, nullptr};
}

// The aligned run of `size` lanes that holds this one.
HIPIFY_DEVICE Lanes segment(unsigned size) { return ~Lanes{0} >> (64 - size) << (wavefront::lane() & -size); }

// The lane of the member with that rank, by bisection.
HIPIFY_DEVICE unsigned lane_of(Lanes members, unsigned rank) {
  unsigned lane = 0;
  for (unsigned step = 32; step > 0; step /= 2)
    if (static_cast<unsigned>(__builtin_popcountll(members & ((Lanes{1} << (lane + step)) - 1))) <= rank) lane += step;
  return lane;
}

// One bit for each member, in the order of their ranks.
HIPIFY_DEVICE unsigned by_rank(Lanes members, Lanes lanes) {
  unsigned bits = 0;
  for (unsigned bit = 1; members; members &= members - 1, bit *= 2)
    if (lanes & members & -members) bits |= bit;
  return bits;
}

HIPIFY_DEVICE State tile_of(const State& parent, unsigned size) {
  const unsigned count = (parent.size + size - 1) / size, index = parent.rank / size;
  const unsigned first = index * size, present = parent.size - first < size ? parent.size - first : size;
  if (parent.kind != Kind::lanes)
    return of_lanes(~Lanes{0} >> (64 - present) << (wavefront::lane() & -size), count, index);
  const unsigned low = lane_of(parent.members, first), high = lane_of(parent.members, first + present - 1);
  return of_lanes(parent.members & ~Lanes{0} << low & ~Lanes{0} >> (63 - high), count, index);
}
}  // namespace detail

class coalesced_group : public thread_group {
 public:
  explicit HIPIFY_DEVICE coalesced_group(const detail::State& state) : thread_group(state) {}

  HIPIFY_DEVICE unsigned size() const { return hipify_state.size; }
  HIPIFY_DEVICE unsigned num_threads() const { return hipify_state.size; }
  HIPIFY_DEVICE unsigned thread_rank() const { return hipify_state.rank; }
  HIPIFY_DEVICE unsigned meta_group_size() const { return hipify_state.meta_size; }
  HIPIFY_DEVICE unsigned meta_group_rank() const { return hipify_state.meta_rank; }
  HIPIFY_DEVICE void sync() const { detail::wavefront::sync(); }

  template <class T>
  HIPIFY_DEVICE T shfl(HIPIFY_MAYBE_UNSET T value, int rank) const {
    return detail::wavefront::read(value, detail::lane_of(members(), static_cast<unsigned>(rank) % size()));
  }
  template <class T>
  HIPIFY_DEVICE T shfl_up(HIPIFY_MAYBE_UNSET T value, unsigned delta) const {
    return shfl(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
  }
  template <class T>
  HIPIFY_DEVICE T shfl_down(HIPIFY_MAYBE_UNSET T value, unsigned delta) const {
    return shfl(value, delta < size() - thread_rank() ? thread_rank() + delta : thread_rank());
  }

  HIPIFY_DEVICE int any(int vote) const { return (detail::wavefront::ballot(vote) & members()) != 0; }
  HIPIFY_DEVICE int all(int vote) const { return !any(!vote); }
  HIPIFY_DEVICE unsigned ballot(int vote) const { return detail::by_rank(members(), detail::wavefront::ballot(vote)); }

  template <class T>
  HIPIFY_DEVICE unsigned match_any(T value) const {
    return detail::by_rank(members(), detail::wavefront::match(value));
  }
  template <class T>
  HIPIFY_DEVICE unsigned match_all(T value, int& agreed) const {
    agreed = (detail::wavefront::match(value) & members()) == members();
    return agreed ? ~0u >> (32 - size()) : 0;
  }

  template <class T, class Operation>
  HIPIFY_DEVICE T hipify_scan(T value, Operation operation) const {
    return detail::wavefront::scan(members(), value, operation);
  }
  template <class T, class Operation>
  HIPIFY_DEVICE T hipify_reduce(T value, Operation operation) const {
    return detail::wavefront::reduce(members(), value, operation);
  }

 private:
  HIPIFY_DEVICE detail::Lanes members() const { return hipify_state.members; }
};

// At most 32 lanes, also under WARP_SIZE NATIVE: CUDA never promises which threads are coalesced.
HIPIFY_DEVICE coalesced_group coalesced_threads() {
  return coalesced_group(detail::of_lanes(detail::wavefront::ballot(true) & detail::segment(32), 1, 0));
}

HIPIFY_DEVICE thread_group tiled_partition(const thread_group& parent, unsigned size) {
  return thread_group(detail::tile_of(parent.hipify_state, size));
}
HIPIFY_DEVICE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  return coalesced_group(detail::tile_of(parent.hipify_state, size));
}

template <class Group>
HIPIFY_DEVICE coalesced_group binary_partition(const Group& parent, bool side) {
  const detail::Lanes all = parent.hipify_state.members, yes = detail::wavefront::ballot(side);
  const detail::Lanes members = all & (side ? yes : ~yes);
  const bool split = members != all;
  return coalesced_group(detail::of_lanes(members, 1 + split, split && side));
}

// The parts are numbered in the order of their first lanes.
template <class Group, class Label>
HIPIFY_DEVICE coalesced_group labeled_partition(const Group& parent, Label label) {
  if (std::is_same<Label, bool>::value) return binary_partition(parent, static_cast<bool>(label));
  const detail::Lanes all = parent.hipify_state.members, members = detail::wavefront::match(label) & all;
  const detail::Lanes firsts = detail::wavefront::ballot(!(members & detail::wavefront::lanes_below())) & all;
  const detail::Lanes earlier = firsts & ((members & -members) - 1);
  return coalesced_group(detail::of_lanes(members, __builtin_popcountll(firsts), __builtin_popcountll(earlier)));
}

}  // namespace hipify_cooperative_groups

#endif
