// CCCL 3.0 reads the clock with inline PTX in this file.
#pragma GCC system_header
#pragma once
#include <hipify/libcudacxx/clock.h>

namespace cuda::std::chrono {
_CCCL_HOST_DEVICE inline system_clock::time_point system_clock::now() noexcept {
  return time_point(duration_cast<duration>(nanoseconds(::hipify::nanoseconds_now())));
}
_CCCL_HOST_DEVICE inline time_t system_clock::to_time_t(const time_point& time) noexcept {
  return duration_cast<seconds>(time.time_since_epoch()).count();
}
_CCCL_HOST_DEVICE inline system_clock::time_point system_clock::from_time_t(time_t time) noexcept {
  return time_point(seconds(time));
}
}  // namespace cuda::std::chrono
