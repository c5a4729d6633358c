#include "core/calls.h"

#include <utility>

thread_local bool hipify_default_stream_is_per_thread = false;

namespace simulator {
std::atomic<hipError_t> gpu_error{hipSuccess};

namespace {
thread_local hipError_t last_error = hipSuccess;
thread_local hipError_t status_of_last_call = hipSuccess;
}  // namespace

hipError_t conclude_call(hipError_t status) {
  hipify_default_stream_is_per_thread = false;
  status_of_last_call = status;
  // Before ROCm 7 every call replaces the last error, also one that succeeds.
  if (kRelease < 700 || (status != hipSuccess && status != hipErrorNotReady)) last_error = status;
  return status;
}

EXPORT hipError_t hipPeekAtLastError() { return gpu_error != hipSuccess ? gpu_error.load() : last_error; }

EXPORT hipError_t hipGetLastError() {
  const hipError_t error = hipPeekAtLastError();
  last_error = hipSuccess;
  return error;
}

EXPORT hipError_t hipExtGetLastError() { return std::exchange(status_of_last_call, hipSuccess); }
}  // namespace simulator
