// Advice on managed memory, and prefetches. The memory stays in one place, so they are only noted.
#include "core/arena.h"
#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
using Hint = int PageHints::*;

void require_location(int device) { require(device == 0 || device == hipCpuDeviceId, hipErrorInvalidDevice); }

std::pair<PageHints*, PageHints*> pages_of(const void* address, size_t size) {
  Region& region = known_region(address);
  require(size && region.holds(address, size));
  region.hints.resize(round_up(region.size, kPageSize) / kPageSize);
  const size_t offset = host_address(address) - region.start;
  return {region.hints.data() + offset / kPageSize, region.hints.data() + (offset + size - 1) / kPageSize + 1};
}

void note_hint(const void* address, size_t size, Hint hint, int value) {
  for (auto [page, end] = pages_of(address, size); page != end; ++page) page->*hint = value;
}

// A hint holds for a range if all its pages agree.
int hint_of_range(const void* address, size_t size, Hint hint) {
  const auto [first, end] = pages_of(address, size);
  const int value = first->*hint;
  const bool is_shared = std::all_of(first, end, [=](const PageHints& page) { return page.*hint == value; });
  return is_shared ? value : PageHints{}.*hint;
}

void advise(const void* address, size_t size, hipMemoryAdvise advice, int device) {
  if (advice != hipMemAdviseSetReadMostly && advice != hipMemAdviseUnsetReadMostly) require_location(device);
  const auto note = [=](Hint hint, int value) { note_hint(address, size, hint, value); };
  const Hint is_accessed = device == hipCpuDeviceId ? &PageHints::is_accessed_by_host : &PageHints::is_accessed_by_gpu;
  switch (advice) {
    case hipMemAdviseSetReadMostly: return note(&PageHints::is_read_mostly, true);
    case hipMemAdviseUnsetReadMostly: return note(&PageHints::is_read_mostly, false);
    case hipMemAdviseSetPreferredLocation: return note(&PageHints::preferred_place, device);
    case hipMemAdviseUnsetPreferredLocation: return note(&PageHints::preferred_place, hipInvalidDeviceId);
    case hipMemAdviseSetAccessedBy: return note(is_accessed, true);
    case hipMemAdviseUnsetAccessedBy: return note(is_accessed, false);
    default: pages_of(address, size);
  }
}

void write_range_attribute(int* values, size_t bytes, hipMemRangeAttribute attribute, const void* address,
                           size_t size) {
  require(values && bytes && bytes % sizeof(int) == 0 && known_region(address).kind == Region::managed);
  require(bytes == sizeof(int) || attribute == hipMemRangeAttributeAccessedBy);
  const auto noted = [=](Hint hint) { return hint_of_range(address, size, hint); };
  std::vector<int> answer;
  switch (attribute) {
    case hipMemRangeAttributeReadMostly: answer = {noted(&PageHints::is_read_mostly)}; break;
    case hipMemRangeAttributePreferredLocation: answer = {noted(&PageHints::preferred_place)}; break;
    case hipMemRangeAttributeLastPrefetchLocation: answer = {noted(&PageHints::prefetched_place)}; break;
    case hipMemRangeAttributeAccessedBy:
      if (noted(&PageHints::is_accessed_by_gpu)) answer.push_back(0);
      if (noted(&PageHints::is_accessed_by_host)) answer.push_back(hipCpuDeviceId);
      break;
    default: stop_unmodelled(formatted("the attribute %d of hipMemRangeGetAttribute", attribute));
  }
  answer.resize(bytes / sizeof(int), hipInvalidDeviceId);
  std::copy(answer.begin(), answer.end(), values);
}
}  // namespace

EXPORT hipError_t hipMemPrefetchAsync(const void* address, size_t size, int device, hipStream_t stream) {
  return call([&] {
    require_location(device);
    stream_of(stream);
    note_hint(address, size, &PageHints::prefetched_place, device);
  });
}

EXPORT hipError_t hipMemAdvise(const void* address, size_t size, hipMemoryAdvise advice, int device) {
  return call([&] { advise(address, size, advice, device); });
}

EXPORT hipError_t hipMemRangeGetAttributes(void** values, size_t* bytes, hipMemRangeAttribute* attributes, size_t count,
                                           const void* address, size_t size) {
  return call([&] {
    require(values && bytes && attributes && count);
    for (size_t index = 0; index < count; ++index)
      write_range_attribute(static_cast<int*>(values[index]), bytes[index], attributes[index], address, size);
  });
}

EXPORT hipError_t hipMemRangeGetAttribute(void* value, size_t bytes, hipMemRangeAttribute attribute,
                                          const void* address, size_t size) {
  return hipMemRangeGetAttributes(&value, &bytes, &attribute, 1, address, size);
}

#if HIP_VERSION >= 70100000
EXPORT hipError_t hipMemPrefetchAsync_v2(const void* address, size_t size, hipMemLocation location, unsigned,
                                         hipStream_t stream) {
  return hipMemPrefetchAsync(address, size, location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId,
                             stream);
}

EXPORT hipError_t hipMemAdvise_v2(const void* address, size_t size, hipMemoryAdvise advice, hipMemLocation location) {
  return hipMemAdvise(address, size, advice, location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId);
}
#endif

EXPORT hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* address, size_t, unsigned) {
  return call([&] {
    known_region(address);
    stream_of(stream);
  });
}
}  // namespace simulator
