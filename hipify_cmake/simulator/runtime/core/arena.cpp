#include "core/arena.h"

#include <sys/mman.h>

#include <cstring>
#include <map>
#include <mutex>

#include "core/gpu.h"

namespace simulator {
namespace {
// As in HIP, small allocations lie side by side, so that a short overrun goes unnoticed there too.
constexpr size_t kLargeSize = 2 << 20;
constexpr int kReservation = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

struct Arena {
  Arena() {
    if (mmap(unused, kArenaSize, PROT_NONE, kReservation | MAP_FIXED_NOREPLACE, -1, 0) != unused)
      stop(
          formatted("the addresses for the GPU's memory cannot be reserved (%s). Lift any limit on virtual "
                    "memory (ulimit -v), and run without ThreadSanitizer, MemorySanitizer or Valgrind.",
                    strerror(errno)));
  }

  // A page that nothing may touch follows each range.
  char* reserve(size_t size, size_t alignment) {
    const uintptr_t start = round_up(reinterpret_cast<uintptr_t>(unused), std::max(alignment, kPageSize));
    if (size >= kArenaSize || start + size + 2 * kPageSize > kArenaStart + kArenaSize) return nullptr;
    unused = reinterpret_cast<char*>(start + round_up(size, kPageSize) + kPageSize);
    return reinterpret_cast<char*>(start);
  }

  std::mutex lock;
  char* unused = reinterpret_cast<char*>(kArenaStart);
  char* slab = nullptr;  // What is left of the range that small allocations are cut from.
  size_t slab_size = 0;
  std::multimap<size_t, char*> released;
};

char* usable(char* start, size_t size) {
  return start && mprotect(start, size, PROT_READ | PROT_WRITE) == 0 ? start : nullptr;
}
}  // namespace

char* arena_allocate(size_t size) {
  Arena& arena = global<Arena>();
  std::lock_guard<std::mutex> guard(arena.lock);
  size = round_up(size, Gpu::kAlignment);
  if (const auto earlier = arena.released.extract(size))
    return size < kLargeSize ? earlier.mapped() : usable(earlier.mapped(), size);
  if (size >= kLargeSize) return usable(arena.reserve(size, kPageSize), size);
  if (size > arena.slab_size) {
    arena.slab = usable(arena.reserve(kLargeSize, kPageSize), kLargeSize);
    arena.slab_size = arena.slab ? kLargeSize : 0;
    if (!arena.slab) return nullptr;
  }
  arena.slab_size -= size;
  return std::exchange(arena.slab, arena.slab + size);
}

void arena_release(char* start, size_t size) {
  Arena& arena = global<Arena>();
  std::lock_guard<std::mutex> guard(arena.lock);
  size = round_up(size, Gpu::kAlignment);
  if (size >= kLargeSize) arena_unmap(start, size);
  arena.released.emplace(size, start);
}

char* arena_reserve(size_t size, size_t alignment) {
  Arena& arena = global<Arena>();
  std::lock_guard<std::mutex> guard(arena.lock);
  return arena.reserve(size, alignment);
}

void arena_unmap(char* start, size_t size) { mmap(start, size, PROT_NONE, kReservation | MAP_FIXED, -1, 0); }
}  // namespace simulator
