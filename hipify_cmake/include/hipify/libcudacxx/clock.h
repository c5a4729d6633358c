// The time on the device and on the host.
#ifndef HIPIFY_LIBCUDACXX_CLOCK_H
#define HIPIFY_LIBCUDACXX_CLOCK_H

#include <hipify/common/tools.h>

#include <chrono>

namespace hipify {
// On the device, time does not count from 1970. The rates are those that AMD's libhipcxx takes.
HIPIFY_HOST_DEVICE long long nanoseconds_now() {
#if !defined(__HIP_DEVICE_COMPILE__)
  return ::std::chrono::nanoseconds(::std::chrono::system_clock::now().time_since_epoch()).count();
#elif defined(__gfx908__) || defined(__gfx90a__)
  return ::wall_clock64() * 40;
#else
  return ::wall_clock64() * 10;
#endif
}
}  // namespace hipify

#endif
