// Operations across the hardware's wavefront. Lanes and masks here are the hardware's: up to 64.
#ifndef HIPIFY_WARP_WAVEFRONT_H
#define HIPIFY_WARP_WAVEFRONT_H

#include <hipify/common/tools.h>

namespace hipify {
namespace wavefront {

using Lanes = unsigned long long;

// A constant for the optimiser in every ROCm, though not a constant expression in the newest.
HIPIFY_DEVICE int size() { return ::warpSize; }

HIPIFY_DEVICE unsigned lane() {
  const unsigned low = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  return size() == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0u, low);
}

HIPIFY_DEVICE Lanes ballot(bool vote) {
  const Lanes votes = ::__ballot(vote);
  return size() == 32 ? static_cast<unsigned>(votes) : votes;
}

HIPIFY_DEVICE Lanes lanes_below() { return (Lanes{1} << lane()) - 1; }

// The lanes run in lockstep, so only the compiler has to be kept from moving memory accesses across.
HIPIFY_DEVICE void sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// The value that lane `source` holds. That lane must be active.
template <class T>
HIPIFY_DEVICE T read(HIPIFY_MAYBE_UNSET T value, unsigned source) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
#pragma unroll
  for (unsigned i = 0; i < sizeof(words) / 4; ++i) words[i] = __builtin_amdgcn_ds_bpermute(source << 2, words[i]);
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

// The source lanes of the four shuffles, within segments of `width` lanes.
HIPIFY_DEVICE unsigned lane_at(unsigned index, unsigned width) { return (lane() & -width) | (index & (width - 1)); }

HIPIFY_DEVICE unsigned lane_up(unsigned delta, unsigned width) {
  return (lane() & (width - 1)) < delta ? lane() : lane() - delta;
}

HIPIFY_DEVICE unsigned lane_down(unsigned delta, unsigned width) {
  return (lane() & (width - 1)) + delta < width ? lane() + delta : lane();
}

// A lane may read from an earlier segment, but not from a later one.
HIPIFY_DEVICE unsigned lane_xor(unsigned bits, unsigned width) {
  return bits < width || (lane() ^ bits) < lane() ? lane() ^ bits : lane();
}

// The active lanes whose value has the same bits. Each round settles one distinct value, and no lane leaves
// early.
template <class T>
HIPIFY_DEVICE Lanes match(T value) {
  using Bits = typename std::conditional<sizeof(T) <= 4, unsigned, unsigned long long>::type;
  static_assert(sizeof(T) <= sizeof(Bits), "match takes values of up to 8 bytes");
  Bits bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  Lanes peers = 0;
  for (Lanes unsettled = ballot(true); unsettled;) {
    const bool same = bits == read(bits, __builtin_ctzll(unsettled));
    const Lanes settled = ballot(same);
    peers = same ? settled : peers;
    unsettled &= ~settled;
  }
  return peers;
}

// The inclusive scan over any set of active lanes, by pointer jumping. Disjoint sets may scan side by side.
template <class T, class Operation>
HIPIFY_DEVICE T scan(Lanes members, T value, Operation operation) {
  const Lanes earlier = members & lanes_below();
  int previous = earlier ? 63 - __builtin_clzll(earlier) : -1;
  while (ballot(previous >= 0)) {
    const unsigned source = previous >= 0 ? previous : lane();
    const T other = read(value, source);
    const int next = read(previous, source);
    if (previous >= 0) value = operation(other, value);
    previous = next;
  }
  return value;
}

template <class T, class Operation>
HIPIFY_DEVICE T reduce(Lanes members, T value, Operation operation) {
  return read(scan(members, value, operation), 63 - __builtin_clzll(members));
}

// The same for whole segments of `width` lanes, in half the steps.
template <class T, class Operation>
HIPIFY_DEVICE T reduce_segment(unsigned width, T value, Operation operation) {
  for (unsigned bit = width / 2; bit > 0; bit /= 2) value = operation(value, read(value, lane() ^ bit));
  return value;
}

}  // namespace wavefront
}  // namespace hipify

#endif
