// Addresses that are reserved first, and get their memory later.
#include <sys/mman.h>
#include <unistd.h>

#include "core/arena.h"
#include "core/calls.h"
#include "core/gpu.h"
#include "core/regions.h"
#include "core/tasks.h"

namespace simulator {
namespace {
struct PhysicalMemory {
  ~PhysicalMemory() { close(file); }

  const int file = memfd_create("GPU memory", MFD_CLOEXEC);
  size_t size;
};
using PhysicalMemories = Handles<PhysicalMemory, hipMemGenericAllocationHandle_t>;

struct Reservations : std::map<char*, size_t> {};

void require_reserved(void* address, size_t size) {
  char* start = static_cast<char*>(address);
  const auto after = global<Reservations>().upper_bound(start);
  require(size && size % kPageSize == 0 && after != global<Reservations>().begin());
  require(start + size <= std::prev(after)->first + std::prev(after)->second);
}
}  // namespace

EXPORT hipError_t hipMemGetAllocationGranularity(size_t* granularity, const hipMemAllocationProp* properties,
                                                 hipMemAllocationGranularity_flags) {
  return call([&] {
    require(properties);
    out(granularity) = kPageSize;
  });
}

EXPORT hipError_t hipMemAddressReserve(void** address, size_t size, size_t alignment, void*, unsigned long long flags) {
  return call([&] {
    require(address && size && size % kPageSize == 0 && flags == 0);
    char* start = arena_reserve(size, alignment);
    require(start, hipErrorOutOfMemory);
    global<Reservations>()[start] = size;
    *address = start;
  });
}

EXPORT hipError_t hipMemAddressFree(void* address, size_t) {
  return call([&] { require(global<Reservations>().erase(static_cast<char*>(address))); });
}

EXPORT hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t size,
                               const hipMemAllocationProp* properties, unsigned long long flags) {
  return call([&] {
    require(handle && properties && size && size % kPageSize == 0 && flags == 0);
    const auto memory = std::make_shared<PhysicalMemory>();
    memory->size = size;
    require(size <= Gpu::kMemoryBytes && ftruncate(memory->file, size) == 0, hipErrorOutOfMemory);
    *handle = PhysicalMemories::add(memory);
  });
}

EXPORT hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  return call([&] { PhysicalMemories::remove(handle); });
}

// Nothing can touch the memory until hipMemSetAccess allows it.
EXPORT hipError_t hipMemMap(void* address, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle,
                            unsigned long long) {
  return call([&] {
    const PhysicalMemory& memory = *PhysicalMemories::at(handle);
    require_reserved(address, size);
    require(offset == 0 && size <= memory.size);
    require(mmap(address, size, PROT_NONE, MAP_SHARED | MAP_FIXED, memory.file, 0) == address);
    // A copy may span several mappings, so the whole reservation counts as one region.
    const auto& [start, reserved] = *std::prev(global<Reservations>().upper_bound(static_cast<char*>(address)));
    regions()[start] = {start, reserved, Region::mapped};
  });
}

EXPORT hipError_t hipMemUnmap(void* address, size_t size) {
  return call([&] {
    require_reserved(address, size);
    wait_for_all_tasks();
    arena_unmap(static_cast<char*>(address), size);
  });
}

EXPORT hipError_t hipMemSetAccess(void* address, size_t size, const hipMemAccessDesc* access, size_t count) {
  return call([&] {
    require_reserved(address, size);
    require(access && count == 1 && access->location.id == 0);
    const int reading = access->flags == hipMemAccessFlagsProtNone ? PROT_NONE : PROT_READ;
    require(mprotect(address, size, reading | (access->flags == hipMemAccessFlagsProtReadWrite ? PROT_WRITE : 0)) == 0);
  });
}
}  // namespace simulator
