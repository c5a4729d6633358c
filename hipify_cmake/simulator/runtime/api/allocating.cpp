// Device, pinned, managed and registered memory.
#include "core/arena.h"
#include "core/gpu.h"
#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
void allocate_now(void** address, size_t size, Region::Kind kind, unsigned flags = 0) {
  refuse_if_capture_forbids();
  out(address) = nullptr;
  *address = allocate(size, kind, flags);
}

void allocate_rows(void** address, size_t* pitch, hipExtent extent) {
  size_t size;
  require(extent.width <= Gpu::kMemoryBytes, hipErrorOutOfMemory);
  out(pitch) = round_up(extent.width, Gpu::kAlignment);
  require(!__builtin_mul_overflow(*pitch, extent.height, &size) && !__builtin_mul_overflow(size, extent.depth, &size),
          hipErrorOutOfMemory);
  allocate_now(address, size, Region::device);
}

hipPointerAttribute_t attributes_of(const Region& region, const void* address) {
  hipPointerAttribute_t result = {};
  result.isManaged = region.kind == Region::managed;
  result.type = result.isManaged        ? hipMemoryTypeManaged
                : region.is_on_device() ? hipMemoryTypeDevice
                                        : hipMemoryTypeHost;
  result.devicePointer = device_address(region, address);
  result.hostPointer = region.is_on_device() ? nullptr : host_address(address);
  result.allocationFlags = region.flags;
  return result;
}

void write_attribute(void* value, hipPointer_attribute attribute, const void* address) {
  require(value);
  const Region& region = known_region(address);
  const hipPointerAttribute_t all = attributes_of(region, address);
  const auto write = [value](auto answer) { memcpy(value, &answer, sizeof answer); };
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      return write(region.is_on_device() ? hipMemoryTypeDevice : hipMemoryTypeHost);
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: return write(all.devicePointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER: return require(all.hostPointer), write(all.hostPointer);
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return write(int{all.isManaged});
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return write(all.device);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: return write(region.start);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE: return write(uint32_t(region.size));
    default: stop_unmodelled(formatted("the attribute %d of hipPointerGetAttribute", attribute));
  }
}
}  // namespace

EXPORT hipError_t hipMalloc(void** address, size_t size) {
  return call([&] { allocate_now(address, size, Region::device); });
}
EXPORT hipError_t hipExtMallocWithFlags(void** address, size_t size, unsigned flags) {
  return call([&] { allocate_now(address, size, Region::device, flags); });
}
EXPORT hipError_t hipMallocPitch(void** address, size_t* pitch, size_t width, size_t height) {
  return call([&] { allocate_rows(address, pitch, {width, height, 1}); });
}
EXPORT hipError_t hipMemAllocPitch(hipDeviceptr_t* address, size_t* pitch, size_t width, size_t height, unsigned) {
  return hipMallocPitch(address, pitch, width, height);
}

EXPORT hipError_t hipMalloc3D(hipPitchedPtr* result, hipExtent extent) {
  return call([&] {
    out(result) = {nullptr, 0, extent.width, extent.height};
    allocate_rows(&result->ptr, &result->pitch, extent);
  });
}

EXPORT hipError_t hipHostMalloc(void** address, size_t size, unsigned flags) {
  return call([&] {
    require(!(flags & hipHostMallocCoherent) || !(flags & hipHostMallocNonCoherent));
    allocate_now(address, size, Region::pinned, flags);
  });
}

EXPORT hipError_t hipHostAlloc(void** address, size_t size, unsigned flags) {
  return hipHostMalloc(address, size, flags);
}
EXPORT hipError_t hipMallocHost(void** address, size_t size) { return hipHostMalloc(address, size, 0); }
EXPORT hipError_t hipMemAllocHost(void** address, size_t size) { return hipHostMalloc(address, size, 0); }

EXPORT hipError_t hipMallocManaged(void** address, size_t size, unsigned flags) {
  return call([&] {
    require((size || kRelease >= 700) && (flags == hipMemAttachGlobal || flags == hipMemAttachHost));
    allocate_now(address, size, Region::managed);
  });
}

EXPORT hipError_t hipFree(void* address) {
  return call([&] {
    refuse_if_capture_forbids();
    if (!address) return;
    wait_for_all_tasks();
    if (belongs_to_graph(address)) return;
    const Region region = withdraw_allocation(address);
    arena_release(region.start, region.size);
  });
}

EXPORT hipError_t hipHostFree(void* address) { return hipFree(address); }
EXPORT hipError_t hipFreeHost(void* address) { return hipFree(address); }

EXPORT hipError_t hipHostRegister(void* address, size_t size, unsigned flags) {
  return call([&] {
    refuse_if_capture_forbids();
    require(address && size && flags < 16);
    char* start = static_cast<char*>(address);
    const bool is_new = regions().try_emplace(start, Region{start, size, Region::registered, flags}).second;
    require(is_new || kRelease < 700, hipErrorHostMemoryAlreadyRegistered);
  });
}

EXPORT hipError_t hipHostUnregister(void* address) {
  return call([&] {
    require(address);
    wait_for_all_tasks();
    const Region& region = known_region(address, hipErrorHostMemoryNotRegistered);
    require(region.kind == Region::registered, hipErrorHostMemoryNotRegistered);
    regions().erase(region.start);
  });
}

EXPORT hipError_t hipHostGetDevicePointer(void** result, void* address, unsigned flags) {
  return call([&] {
    require(flags == 0);
    out(result) = device_address(known_region(address), address);
  });
}

EXPORT hipError_t hipHostGetFlags(unsigned* flags, void* address) {
  return call([&] { out(flags) = known_region(address).flags; });
}

EXPORT hipError_t hipMemGetInfo(size_t* available, size_t* total) {
  return call([&] {
    if (available) *available = Gpu::kMemoryBytes - device_bytes_in_use();
    if (total) *total = Gpu::kMemoryBytes;
  });
}

EXPORT hipError_t hipMemGetAddressRange(hipDeviceptr_t* start, size_t* size, hipDeviceptr_t address) {
  return call([&] {
    const Region& region = known_region(address, hipErrorNotFound);
    if (start) *start = region.start;
    if (size) *size = region.size;
  });
}

EXPORT hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* address) {
  return call([&] {
    require(address || kRelease >= 700);
    const Region* region = region_around(address);
    require(region || kRelease >= 600);
    out(attributes) = region ? attributes_of(*region, address) : hipPointerAttribute_t{};
    if (!region) attributes->device = hipInvalidDeviceId;
  });
}

EXPORT hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute, hipDeviceptr_t address) {
  return call([&] { write_attribute(value, attribute, address); });
}

EXPORT hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute* attributes, void** values,
                                             hipDeviceptr_t address) {
  return call([&] {
    require(count && attributes && values);
    if (!region_around(address)) stop_unmodelled("hipDrvPointerGetAttributes for memory that HIP does not know");
    for (unsigned index = 0; index < count; ++index) write_attribute(values[index], attributes[index], address);
  });
}
}  // namespace simulator
