#include "core/regions.h"

#include "core/arena.h"
#include "core/calls.h"
#include "core/gpu.h"

namespace simulator {
namespace {
size_t allocated_device_bytes = 0;
}

bool Region::holds(const void* address, size_t length) const {
  return length <= size_t(start + size - host_address(address));
}

char* device_address(const Region& region, const void* address) {
  return host_address(address) + (region.kind == Region::registered ? kRegisteredBit : 0);
}

Region* region_around(const void* address) {
  const char* place = host_address(address);
  auto after = regions().upper_bound(place);
  if (after == regions().begin()) return nullptr;
  Region& region = std::prev(after)->second;
  return place < region.start + region.size ? &region : nullptr;
}

Region& known_region(const void* address, hipError_t otherwise) {
  Region* region = region_around(address);
  require(region, otherwise);
  return *region;
}

size_t device_bytes_in_use() { return allocated_device_bytes; }

void* allocate(size_t size, Region::Kind kind, unsigned flags) {
  if (size == 0) return nullptr;
  require(size <= Gpu::kMemoryBytes - (kind == Region::device ? allocated_device_bytes : 0), hipErrorOutOfMemory);
  char* start = arena_allocate(size);
  require(start, hipErrorOutOfMemory);
  if (kind == Region::device) allocated_device_bytes += size;
  regions()[start] = {start, size, kind, flags};
  return start;
}

bool belongs_to_graph(const void* address) {
  const Region* region = region_around(address);
  return region && region->kind == Region::graph;
}

Region withdraw_allocation(void* address) {
  const auto found = regions().find(static_cast<char*>(address));
  require(found != regions().end());
  const Region region = found->second;
  require(region.kind == Region::device || region.kind == Region::pinned || region.kind == Region::managed);
  require(!region.is_static);
  regions().erase(found);
  if (region.kind == Region::device) allocated_device_bytes -= region.size;
  return region;
}
}  // namespace simulator
