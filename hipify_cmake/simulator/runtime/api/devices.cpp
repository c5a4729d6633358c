// Choosing, setting up and resetting the GPU. There is one.
#include "core/arena.h"
#include "core/arrays.h"
#include "core/gpu.h"
#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
struct DeviceSettings {
  unsigned flags = hipDeviceScheduleSpin;
  size_t stack_bytes = 1024, heap_bytes = 8 << 20;
};

size_t& limit_setting(hipLimit_t limit) {
  require(limit < hipLimitRange);
  require(limit == hipLimitStackSize || limit == hipLimitMallocHeapSize, hipErrorUnsupportedLimit);
  return limit == hipLimitStackSize ? global<DeviceSettings>().stack_bytes : global<DeviceSettings>().heap_bytes;
}

// A context is no more than a handle of the device.
hipCtx_t the_context() { return reinterpret_cast<hipCtx_t>(&global<DeviceSettings>()); }

hipError_t answer_with_context(hipCtx_t* context, int device) {
  return call([&] {
    require_device(device);
    out(context) = the_context();
  });
}

hipError_t check_context(hipCtx_t context) {
  return call([&] { require(context == the_context(), hipErrorInvalidContext); });
}

void synchronize_device() {
  refuse_during_any_capture(hipErrorStreamCaptureUnsupported);
  wait_for_all_tasks();
}
}  // namespace

EXPORT hipError_t hipInit(unsigned flags) {
  return call([&] { require(flags == 0); });
}
EXPORT hipError_t hipRuntimeGetVersion(int* version) {
  return call([&] { out(version) = HIP_VERSION; });
}
EXPORT hipError_t hipDriverGetVersion(int* version) {
  return call([&] { out(version) = HIP_VERSION; });
}
EXPORT hipError_t hipProfilerStart() { return conclude_call(hipErrorNotSupported); }
EXPORT hipError_t hipProfilerStop() { return conclude_call(hipErrorNotSupported); }

EXPORT hipError_t hipGetDeviceCount(int* count) {
  return call([&] { out(count) = 1; });
}
EXPORT hipError_t hipGetDevice(int* device) {
  return call([&] { out(device) = 0; });
}
EXPORT hipError_t hipSetDevice(int device) {
  return call([&] { require_device(device); });
}
EXPORT hipError_t hipChooseDevice(int* device, const hipDeviceProp_t*) { return hipGetDevice(device); }
EXPORT hipError_t hipDeviceSynchronize() { return call(synchronize_device); }

EXPORT hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) {
  return call([&] {
    require_device(ordinal);
    out(device) = ordinal;
  });
}

EXPORT hipError_t hipGetDeviceFlags(unsigned* flags) {
  return call([&] { out(flags) = global<DeviceSettings>().flags; });
}

EXPORT hipError_t hipSetDeviceFlags(unsigned flags) {
  return call([&] {
    require(!(flags & ~(hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax)));
    require(__builtin_popcount(flags & hipDeviceScheduleMask) <= 1);
    global<DeviceSettings>().flags = flags & hipDeviceScheduleMask;
  });
}

EXPORT hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return call([&] { limit_setting(limit) = value; });
}

EXPORT hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit) {
  return call([&] {
    out(value) = kRelease < 600 && limit == hipLimitMallocHeapSize ? Gpu::kMemoryBytes : limit_setting(limit);
  });
}

EXPORT hipError_t hipDeviceReset() {
  return call([&] {
    wait_for_all_tasks();
    Streams::all().clear();
    Images::all().clear();
    Arrays::all().clear();
    for (const auto& [start, region] : Regions(regions()))
      if (region.kind == Region::device) arena_release(region.start, withdraw_allocation(region.start).size);
    global<DeviceSettings>() = {};
  });
}

EXPORT hipError_t hipDeviceCanAccessPeer(int* can, int device, int peer) {
  return call([&] {
    require_device(device);
    require_device(peer);
    out(can) = false;
  });
}

// No other device could be the peer.
EXPORT hipError_t hipDeviceEnablePeerAccess(int, unsigned) { return conclude_call(hipErrorInvalidDevice); }
EXPORT hipError_t hipDeviceDisablePeerAccess(int) { return conclude_call(hipErrorInvalidDevice); }
EXPORT hipError_t hipDeviceGetP2PAttribute(int*, hipDeviceP2PAttr, int, int) {
  return conclude_call(hipErrorInvalidDevice);
}

EXPORT hipError_t hipCtxCreate(hipCtx_t* context, unsigned, hipDevice_t device) {
  return answer_with_context(context, device);
}
EXPORT hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  return answer_with_context(context, device);
}
EXPORT hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) { return hipSetDevice(device); }
EXPORT hipError_t hipCtxGetCurrent(hipCtx_t* context) { return answer_with_context(context, 0); }
EXPORT hipError_t hipCtxSetCurrent(hipCtx_t context) { return check_context(context ? context : the_context()); }
EXPORT hipError_t hipCtxPushCurrent(hipCtx_t context) { return check_context(context); }
EXPORT hipError_t hipCtxDestroy(hipCtx_t context) { return check_context(context); }
EXPORT hipError_t hipCtxGetDevice(hipDevice_t* device) { return hipGetDevice(device); }
EXPORT hipError_t hipCtxSynchronize() { return conclude_call(hipErrorNotSupported); }

EXPORT hipError_t hipCtxPopCurrent(hipCtx_t* context) {
  return call([&] {
    if (context) *context = the_context();
  });
}
}  // namespace simulator
