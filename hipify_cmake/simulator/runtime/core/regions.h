// The ranges of memory that HIP knows of. All of this needs the state's lock.
#pragma once

#include <map>
#include <vector>

#include "core/common.h"

namespace simulator {
// The GPU reaches registered host memory at an address of its own, which here is the host's with this bit.
constexpr uintptr_t kRegisteredBit = uintptr_t{1} << 47;

// What the program has said about a page of managed memory.
struct PageHints {
  int is_read_mostly = false, preferred_place = hipInvalidDeviceId, prefetched_place = hipInvalidDeviceId;
  int is_accessed_by_gpu = false, is_accessed_by_host = false;
};

struct Region {
  enum Kind { device, pinned, managed, registered, variable, mapped, graph };

  bool is_on_device() const { return kind != pinned && kind != managed && kind != registered; }
  // Whether `length` bytes from `address`, which is inside, are so too.
  bool holds(const void* address, size_t length) const;

  char* start;
  size_t size;
  Kind kind;
  unsigned flags = 0;
  bool is_static = false;        // It belongs to a unit, and cannot be freed.
  std::vector<PageHints> hints;  // Empty until there is one.
};

using Regions = std::map<const char*, Region>;
inline Regions& regions() { return global<Regions>(); }

// Where the simulator keeps what the GPU has at this address.
inline char* host_address(const void* address) {
  return reinterpret_cast<char*>(reinterpret_cast<uintptr_t>(address) & ~kRegisteredBit);
}
char* device_address(const Region& region, const void* address);

Region* region_around(const void* address);
Region& known_region(const void* address, hipError_t otherwise = hipErrorInvalidValue);
size_t device_bytes_in_use();
// Null for no bytes.
void* allocate(size_t size, Region::Kind kind, unsigned flags = 0);
// A graph allocates at the same address each time that it is launched, so its memory is never given back.
bool belongs_to_graph(const void* address);
// The allocation that begins at this address, which HIP then no longer knows. Its memory is still there.
Region withdraw_allocation(void* address);
}  // namespace simulator
