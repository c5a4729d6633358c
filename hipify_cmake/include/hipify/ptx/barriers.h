// The barriers of a block.
#ifndef HIPIFY_PTX_BARRIERS_H
#define HIPIFY_PTX_BARRIERS_H

#include <hipify/ptx/memory.h>
#include <hipify/ptx/special.h>
#include <hipify/ptx/warps.h>

namespace hipify {
namespace ptx {

HIPIFY_DEVICE void sync_block(U32) { __syncthreads(); }

template <Op O>
HIPIFY_DEVICE U32 sync_and_vote(U32, Pred own) {
  if constexpr (O == Op::Popc) return __syncthreads_count(own);
  return O == Op::And ? __syncthreads_and(own) : __syncthreads_or(own);
}

// AMD's barrier is for the whole block, so one for some of its warps is a word in shared memory. Nothing clears
// that memory when a block begins. So the word says whose it is, and another block's counts as empty.
struct NamedBarrier {
  U64 warps : 8, round : 16, owner : 40;

  static HIPIFY_DEVICE U64* word(U32 name) {
    __shared__ U64 words[16];
    return &words[name % 16];
  }

  static HIPIFY_DEVICE U64 this_block() {
    constexpr U64 odd = 0x9e3779b97f4a7c15;
    const U64 launch = launch_number() * odd ^ reinterpret_cast<U64>(dispatch_packet());
    const U64 rank = (U64{block(2)} * blocks(1) + block(1)) * blocks(0) + block(0);
    return (launch * odd >> 24) + rank;
  }

  HIPIFY_DEVICE NamedBarrier with_one_more(U32 threads) const {
    NamedBarrier next = {};
    next.owner = this_block();
    if (owner == next.owner) next = *this;
    if (++next.warps * 32u >= threads) next.warps = 0, ++next.round;
    return next;
  }
};

// One lane stands for its warp.
template <bool Waits>
HIPIFY_DEVICE void named_barrier(U32 name, U32 threads) {
  U64* word = NamedBarrier::word(name);
  const bool is_leader = elect(~0u).second;
  const auto arrived = [=](U64 old) { return bit_cast<U64>(bit_cast<NamedBarrier>(old).with_one_more(threads)); };
  NamedBarrier left = {};
  fence<Scope::Cta>();
  if (is_leader) left = bit_cast<NamedBarrier>(arrived(update<__HIP_MEMORY_SCOPE_WORKGROUP>(word, arrived)));
  wavefront::sync();
  if constexpr (Waits) {
    while (left.warps && bit_cast<NamedBarrier>(load_coherent<__HIP_MEMORY_SCOPE_WORKGROUP>(word)).round == left.round)
      __builtin_amdgcn_s_sleep(1);
    wavefront::sync();
    fence<Scope::Cta>();
  }
}

}  // namespace ptx
}  // namespace hipify

#endif
