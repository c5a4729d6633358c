// Memory that is allocated and freed in the order of a stream.
#include "core/arena.h"
#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
// It keeps nothing in reserve, so what is reserved is what is used.
struct Pool {
  std::map<hipMemPoolAttr, uint64_t> attributes{{hipMemPoolReuseFollowEventDependencies, 1},
                                                {hipMemPoolReuseAllowOpportunistic, 1},
                                                {hipMemPoolReuseAllowInternalDependencies, 1}};
  std::map<const char*, size_t> allocations;

  uint64_t used_bytes() {
    uint64_t sum = 0;
    for (auto entry = allocations.begin(); entry != allocations.end();) {
      const bool is_live = regions().count(entry->first);
      sum += is_live ? entry->second : 0;
      entry = is_live ? std::next(entry) : allocations.erase(entry);
    }
    return sum;
  }
};
using Pools = Handles<Pool, hipMemPool_t>;

struct DevicePools {
  const hipMemPool_t initial = Pools::add(std::make_shared<Pool>());
  hipMemPool_t current = initial;
};

constexpr hipMemPoolProps kOnDevice{hipMemAllocationTypePinned, hipMemHandleTypeNone, {hipMemLocationTypeDevice}};

bool is_flag(hipMemPoolAttr attribute) { return attribute < hipMemPoolAttrReleaseThreshold; }

void allocate_from(Pool& pool, void** address, size_t size, Stream& stream) {
  out(address) = nullptr;
  if (!size) return;
  *address = allocate(size, stream.captured.is_active() ? Region::graph : Region::device);
  if (stream.captured.is_active()) return stream.submit(GraphAllocation{{kOnDevice, nullptr, 0, size, *address}});
  pool.allocations[static_cast<char*>(*address)] = size;
  const uint64_t used = pool.used_bytes();
  for (const auto highest : {hipMemPoolAttrUsedMemHigh, hipMemPoolAttrReservedMemHigh})
    pool.attributes[highest] = std::max(pool.attributes[highest], used);
}

template <class Body>
hipError_t call_on_pools(int device, Body body) {
  return call([&] {
    require_device(device);
    body(global<DevicePools>());
  });
}
}  // namespace

EXPORT hipError_t hipMallocAsync(void** address, size_t size, hipStream_t stream) {
  return call([&] { allocate_from(*Pools::at(global<DevicePools>().current), address, size, stream_of(stream)); });
}

EXPORT hipError_t hipMallocFromPoolAsync(void** address, size_t size, hipMemPool_t pool, hipStream_t stream) {
  return call([&] { allocate_from(*Pools::at(pool), address, size, stream_of(stream)); });
}

EXPORT hipError_t hipFreeAsync(void* address, hipStream_t handle) {
  return call([&] {
    Stream& stream = stream_of(handle);
    if (!address) return require(kRelease >= 700);
    if (stream.captured.is_active()) return stream.submit(GraphRelease{address});
    if (belongs_to_graph(address)) return;
    const Region region = withdraw_allocation(address);
    stream.submit(task_doing([region] { arena_release(region.start, region.size); }));
  });
}

EXPORT hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device) {
  return call_on_pools(device, [&](DevicePools& pools) { out(pool) = pools.initial; });
}
EXPORT hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) {
  return call_on_pools(device, [&](DevicePools& pools) { out(pool) = pools.current; });
}
EXPORT hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return call_on_pools(device, [&](DevicePools& pools) { pools.current = Pools::handle_of(Pools::at(pool).get()); });
}

EXPORT hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
  return call([&] {
    require(properties && properties->allocType == hipMemAllocationTypePinned && properties->location.id == 0);
    out(pool) = Pools::add(std::make_shared<Pool>());
  });
}

EXPORT hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return call_on_pools(0, [&](DevicePools& pools) {
    require(pool != pools.initial);
    Pools::remove(pool);
    if (pool == pools.current) pools.current = pools.initial;
  });
}

EXPORT hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t) {
  return call([&] { Pools::at(pool); });
}

// The one GPU owns every pool, and cannot be denied it.
EXPORT hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* access, size_t count) {
  return call([&] {
    Pools::at(pool);
    require(access && count <= 1);
    require_device(access->location.id);
    if (access->flags != hipMemAccessFlagsProtReadWrite) stop_unmodelled("a pool that its own GPU may not write to");
  });
}

EXPORT hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool, hipMemLocation* location) {
  return call([&] {
    Pools::at(pool);
    require(out(location).type == hipMemLocationTypeDevice && location->id == 0);
    out(flags) = hipMemAccessFlagsProtReadWrite;
  });
}

EXPORT hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return call([&] {
    require(value && attribute != hipMemPoolAttrUsedMemCurrent && attribute != hipMemPoolAttrReservedMemCurrent);
    Pools::at(pool)->attributes[attribute] =
        is_flag(attribute) ? *static_cast<int*>(value) : *static_cast<uint64_t*>(value);
  });
}

EXPORT hipError_t hipMemPoolGetAttribute(hipMemPool_t handle, hipMemPoolAttr attribute, void* value) {
  return call([&] {
    require(value);
    Pool& pool = *Pools::at(handle);
    pool.attributes[hipMemPoolAttrUsedMemCurrent] = pool.attributes[hipMemPoolAttrReservedMemCurrent] =
        pool.used_bytes();
    memcpy(value, &pool.attributes[attribute], is_flag(attribute) ? sizeof(int) : sizeof(uint64_t));
  });
}
}  // namespace simulator
