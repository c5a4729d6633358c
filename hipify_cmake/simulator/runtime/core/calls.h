// What all calls of HIP have in common: one lock, and the last error.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/common.h"

// For the length of a call whose name ends in _spt. library.py sets it.
extern "C" thread_local bool hipify_default_stream_is_per_thread;

namespace simulator {
// Guards all state but that of running kernels. It is held during a call, except while that waits.
inline std::mutex& state_lock() { return global<std::mutex>(); }

// From ROCm 7, the error of a kernel that trapped. Every later call returns it.
extern std::atomic<hipError_t> gpu_error;

// Ends a call with this status.
struct Refusal {
  hipError_t status;
};

inline void require(bool condition, hipError_t otherwise = hipErrorInvalidValue) {
  if (!condition) throw Refusal{otherwise};
}

// A parameter through which a call answers.
template <class T>
T& out(T* parameter) {
  require(parameter);
  return *parameter;
}

inline void require_device(int device) { require(device == 0, hipErrorInvalidDevice); }

hipError_t conclude_call(hipError_t status);

template <class Body>
hipError_t call(Body body) {
  try {
    std::lock_guard<std::mutex> guard(state_lock());
    require(gpu_error == hipSuccess, gpu_error);
    body();
  } catch (const Refusal& refusal) {
    return conclude_call(refusal.status);
  }
  return conclude_call(gpu_error);
}

// The objects of one kind that the program holds by handles.
template <class Object, class Handle, hipError_t kIfUnknown = hipErrorInvalidValue>
class Handles {
 public:
  static Handle handle_of(const Object* object) { return reinterpret_cast<Handle>(const_cast<Object*>(object)); }

  static Handle add(std::shared_ptr<Object> object) {
    const Handle handle = handle_of(object.get());
    all()[handle] = std::move(object);
    return handle;
  }

  static const std::shared_ptr<Object>& at(const void* handle) {
    const auto found = all().find(handle);
    require(found != all().end(), kIfUnknown);
    return found->second;
  }

  static void remove(const void* handle) {
    const auto object = at(handle);  // Its destructor may remove others.
    all().erase(handle);
  }

  static auto& all() { return global<std::unordered_map<const void*, std::shared_ptr<Object>>>(); }
};

// The type of a parameter that releases declare differently.
template <size_t kIndex, class... Parameters>
std::tuple_element_t<kIndex, std::tuple<Parameters...>> parameter(hipError_t (*)(Parameters...));
}  // namespace simulator
