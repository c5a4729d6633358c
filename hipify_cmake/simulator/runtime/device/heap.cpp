// malloc and new in device code. HIP's heap grows as it is needed.
#include "core/arena.h"
#include "device/block.h"

namespace simulator {
namespace {
struct DeviceHeap : std::unordered_map<char*, size_t> {};
}  // namespace

EXPORT void* hipify_lane_ockl_dm_alloc(size_t size) {
  char* start = size && size <= Gpu::kMemoryBytes ? arena_allocate(size) : nullptr;
  if (start) global<DeviceHeap>()[start] = size;
  return start;
}

EXPORT void hipify_lane_ockl_dm_dealloc(char* start) {
  if (!start) return;
  const auto allocation = global<DeviceHeap>().extract(start);
  if (!allocation)
    stop(describe_running_thread() + formatted(" frees %p, which device code has not allocated.", start));
  arena_release(start, allocation.mapped());
}
}  // namespace simulator
