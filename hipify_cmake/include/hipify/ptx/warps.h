// The instructions across a warp of 32 lanes.
#ifndef HIPIFY_PTX_WARPS_H
#define HIPIFY_PTX_WARPS_H

#include <hipify/ptx/atomics.h>
#include <hipify/ptx/comparisons.h>

namespace hipify {
namespace ptx {

enum class Shuffle { Up, Down, Bfly, Idx };
enum class Vote { All, Any, Uni, Ballot };

using hipify::Warp32;
using hipify::WarpNative;

template <class Warp>
HIPIFY_DEVICE U32 warp_size() {
  return Warp::size();
}

template <class Warp>
HIPIFY_DEVICE U32 lane() {
  return wavefront::lane() % warp_size<Warp>();
}

template <class Warp>
HIPIFY_DEVICE U32 warp() {
  return thread_rank() / warp_size<Warp>();
}

// The lanes whose numbers compare so with this one's.
template <Test Which>
HIPIFY_DEVICE U32 lane_mask() {
  const U32 own = 1u << lane<Warp32>(), below = own - 1;
  return (holds<Which>(0, 1) ? below : 0) | (holds<Which>(0, 0) ? own : 0) | (holds<Which>(1, 0) ? ~(below | own) : 0);
}

// `bounds` holds the farthest lane that may be read, and from bit 8 the bits that number a segment.
template <Shuffle Mode>
HIPIFY_DEVICE WithPredicate<U32> shuffle(HIPIFY_MAYBE_UNSET U32 value, U32 distance, U32 bounds, U32 = 0) {
  const int own = lane<Warp32>(), step = distance % 32, segment = bounds >> 8 & 31;
  const int first = own & segment, limit = first | (bounds & 31 & ~segment);
  const int source = Mode == Shuffle::Up     ? own - step
                     : Mode == Shuffle::Down ? own + step
                     : Mode == Shuffle::Bfly ? own ^ step
                                             : first | (step & ~segment);
  const bool is_inside = Mode == Shuffle::Up ? source >= limit : source <= limit;
  return {wavefront::read(value, Warp32::first_lane() + (is_inside ? source : own)), is_inside};
}

template <Vote Mode>
HIPIFY_DEVICE U32 vote(Pred own, U32 members = ~0u) {
  if constexpr (Mode == Vote::All) return hipify32__all_sync(members, own);
  if constexpr (Mode == Vote::Any) return hipify32__any_sync(members, own);
  if constexpr (Mode == Vote::Uni) return hipify32__uni_sync(members, own);
  return hipify32__ballot_sync(members, own);
}

template <class T>
HIPIFY_DEVICE U32 match_any(T value, U32 members) {
  return hipify32__match_any_sync(members, value);
}

template <class T>
HIPIFY_DEVICE WithPredicate<U32> match_all(T value, U32 members) {
  int agreed;
  const U32 mask = hipify32__match_all_sync(members, value, &agreed);
  return {mask, agreed != 0};
}

template <Op O, class T>
HIPIFY_DEVICE T reduce(T value, U32 members) {
  return reduce_warp<Warp32>(members, value, [](T a, T b) { return combined<O>(a, b); });
}

HIPIFY_DEVICE U32 active_mask() { return hipify32__activemask(); }

HIPIFY_DEVICE WithPredicate<U32> elect(U32 members) {
  const U32 leader = __builtin_ctz(members & active_mask());
  return {leader, leader == lane<Warp32>()};
}

HIPIFY_DEVICE void sync_warp(U32) { wavefront::sync(); }

}  // namespace ptx
}  // namespace hipify

#endif
