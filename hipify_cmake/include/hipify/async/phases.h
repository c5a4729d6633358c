// The counting behind cuda::barrier and the __mbarrier functions, in one word of 64 bits.
#ifndef HIPIFY_ASYNC_PHASES_H
#define HIPIFY_ASYNC_PHASES_H

#include <hipify/async/lockstep.h>

#include <cstdint>

namespace hipify {
namespace phases {
// From the lowest bit: the arrivals that this phase lacks, those that each later phase needs, and the parity.
constexpr int kCountBits = 31;
constexpr uint64_t kMostArrivals = (uint64_t{1} << kCountBits) - 1;
constexpr uint64_t kParityBit = uint64_t{1} << 63;

enum class Scope { block, device, system };

#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_ATOMIC(operation, ...)                                                           \
  __hip_atomic_##operation(__VA_ARGS__, Among == Scope::block    ? __HIP_MEMORY_SCOPE_WORKGROUP \
                                        : Among == Scope::device ? __HIP_MEMORY_SCOPE_AGENT     \
                                                                 : __HIP_MEMORY_SCOPE_SYSTEM)
#define HIPIFY_LOAD(word) HIPIFY_ATOMIC(load, word, __ATOMIC_ACQUIRE)
#else
#define HIPIFY_ATOMIC(operation, ...) __atomic_##operation(__VA_ARGS__)
#define HIPIFY_LOAD(word) __atomic_load_n(word, __ATOMIC_ACQUIRE)
#endif

HIPIFY_HOST_DEVICE constexpr uint64_t first(uint64_t count) { return count << kCountBits | count; }
HIPIFY_HOST_DEVICE constexpr uint64_t lacking(uint64_t word) { return word & kMostArrivals; }
HIPIFY_HOST_DEVICE constexpr bool parity(uint64_t word) { return word & kParityBit; }

struct NoCompletion {
  HIPIFY_HOST_DEVICE void operator()() const noexcept {}
};

// Gives the word from before. Later phases need `dropped` fewer arrivals.
template <Scope Among, class Completion = NoCompletion>
HIPIFY_HOST_DEVICE uint64_t arrive(uint64_t* word, uint64_t count, uint64_t dropped, Completion&& complete = {}) {
  const uint64_t old = HIPIFY_ATOMIC(fetch_add, word, 0 - (dropped << kCountBits | count), __ATOMIC_ACQ_REL);
  if (lacking(old) == count) {
    complete();
    HIPIFY_ATOMIC(fetch_add, word, kParityBit + lacking(old >> kCountBits) - dropped, __ATOMIC_RELEASE);
  }
  rejoin();
  return old;
}

template <Scope Among>
HIPIFY_HOST_DEVICE bool is_over(const uint64_t* word, bool phase) {
  return parity(HIPIFY_LOAD(word)) != phase;
}

template <Scope Among>
HIPIFY_HOST_DEVICE void wait(const uint64_t* word, bool phase) {
  while (!is_over<Among>(word, phase)) let_others_run();
}

#undef HIPIFY_LOAD
#undef HIPIFY_ATOMIC
}  // namespace phases
}  // namespace hipify

#endif
