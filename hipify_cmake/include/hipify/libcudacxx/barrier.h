// cuda::barrier and cuda::std::barrier.
#ifndef HIPIFY_LIBCUDACXX_BARRIER_H
#define HIPIFY_LIBCUDACXX_BARRIER_H

#include <hipify/async/phases.h>

#include <cuda/atomic>
#include <cuda/std/chrono>
#include <cuda/std/utility>
#include <new>

namespace hipify {
// Before C++20, only a base class can be empty. Code may rely on a barrier of 8 bytes.
template <class Completion>
struct Completes {
  Completion completion;
  HIPIFY_HOST_DEVICE void operator()() { completion(); }
};

template <class Completion>
using CompletionOf =
    ::std::conditional_t<::std::is_same_v<Completion, phases::NoCompletion>, Completion, Completes<Completion>>;
}  // namespace hipify

namespace cuda {
template <thread_scope Scope, class Completion = ::hipify::phases::NoCompletion>
class barrier : ::hipify::CompletionOf<Completion> {
  using Base = ::hipify::CompletionOf<Completion>;
  static constexpr auto kAmong = Scope == thread_scope_system   ? ::hipify::phases::Scope::system
                                 : Scope == thread_scope_device ? ::hipify::phases::Scope::device
                                                                : ::hipify::phases::Scope::block;

 public:
  using arrival_token = uint64_t;

  barrier() = default;
  barrier(const barrier&) = delete;
  barrier& operator=(const barrier&) = delete;
  HIPIFY_HOST_DEVICE constexpr barrier(ptrdiff_t count, Completion completion = Completion())
      : Base{completion}, word_(::hipify::phases::first(count)) {}

  friend HIPIFY_HOST_DEVICE void init(barrier* place, ptrdiff_t count) { new (place) barrier(count); }
  friend HIPIFY_HOST_DEVICE void init(barrier* place, ptrdiff_t count, Completion completion) {
    new (place) barrier(count, completion);
  }

  static HIPIFY_HOST_DEVICE constexpr ptrdiff_t max() noexcept {
    return kAmong == ::hipify::phases::Scope::block ? (1 << 20) - 1 : ::hipify::phases::kMostArrivals;
  }

  HIPIFY_HOST_DEVICE arrival_token arrive(ptrdiff_t count = 1) { return count_down(count, 0); }
  HIPIFY_HOST_DEVICE void arrive_and_drop() { count_down(1, 1); }
  HIPIFY_HOST_DEVICE void arrive_and_wait() { wait(arrive()); }
  HIPIFY_HOST_DEVICE void wait(arrival_token&& token) const { wait_parity(::hipify::phases::parity(token)); }
  HIPIFY_HOST_DEVICE void wait_parity(bool parity) const { ::hipify::phases::wait<kAmong>(&word_, parity); }

  template <class Clock, class Duration>
  HIPIFY_HOST_DEVICE bool try_wait_parity_until(bool parity, const std::chrono::time_point<Clock, Duration>& end) {
    while (!::hipify::phases::is_over<kAmong>(&word_, parity)) {
      if (Clock::now() >= end) return false;
      ::hipify::let_others_run();
    }
    return true;
  }
  template <class Rep, class Period>
  HIPIFY_HOST_DEVICE bool try_wait_parity_for(bool parity, const std::chrono::duration<Rep, Period>& time) {
    return try_wait_parity_until(parity, std::chrono::system_clock::now() + time);
  }
  template <class TimePoint>
  HIPIFY_HOST_DEVICE bool try_wait_until(arrival_token&& token, const TimePoint& end) {
    return try_wait_parity_until(::hipify::phases::parity(token), end);
  }
  template <class Duration>
  HIPIFY_HOST_DEVICE bool try_wait_for(arrival_token&& token, const Duration& time) {
    return try_wait_parity_for(::hipify::phases::parity(token), time);
  }

 private:
  HIPIFY_HOST_DEVICE arrival_token count_down(uint64_t count, uint64_t dropped) {
    return ::hipify::phases::arrive<kAmong>(&word_, count, dropped, static_cast<Base&>(*this));
  }

  uint64_t word_;
};

namespace std {
template <class Completion = ::hipify::phases::NoCompletion>
class barrier : public ::cuda::barrier<thread_scope_system, Completion> {
 public:
  HIPIFY_HOST_DEVICE constexpr barrier(ptrdiff_t count, Completion completion = Completion())
      : ::cuda::barrier<thread_scope_system, Completion>(count, completion) {}
};
}  // namespace std

namespace device {
// The word that the __mbarrier functions take.
HIPIFY_HOST_DEVICE uint64_t* barrier_native_handle(barrier<thread_scope_block>& barrier) {
  return reinterpret_cast<uint64_t*>(&barrier);
}
}  // namespace device
}  // namespace cuda

#endif
