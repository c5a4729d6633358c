// What every part of the library uses.
#pragma once

#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <utility>

#define EXPORT extern "C" __attribute__((visibility("default")))

namespace simulator {
// The installed HIP, whose behaviour is modelled: 507, 604, 702 and so on.
constexpr int kRelease = HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR;

// Libraries call HIP before our constructors have run and after our destructors, so no state depends on either.
template <class T>
T& global() {
  static T& instance = *new T;
  return instance;
}

constexpr size_t round_up(size_t value, size_t step) { return (value + step - 1) / step * step; }
inline uint64_t volume(dim3 extent) { return uint64_t{extent.x} * extent.y * extent.z; }

uint64_t nanoseconds_now();
std::string demangled(const std::string& name);
std::string formatted(const char* format, ...) __attribute__((format(printf, 1, 2)));

// The simulation cannot go on. The exit status is 125.
[[noreturn]] void stop(const std::string& why);
// Also names the function of a ROCm library that led here, if one did.
[[noreturn]] void stop_unmodelled(const std::string& what);
void stop_if_in_rocm_library(const std::string& last_step);
// The real runtime would abort the process here.
[[noreturn]] void abort_like_hip(const std::string& why);
}  // namespace simulator
