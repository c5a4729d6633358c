// The addresses of the GPU's memory. Device code tells them from the host's by their high bits.
#pragma once

#include "core/common.h"

namespace simulator {
// retarget/accesses.py has the same test.
constexpr uintptr_t kArenaSize = uintptr_t{1} << 44, kArenaStart = 2 * kArenaSize;
constexpr size_t kPageSize = 4096;

// Any thread may call these. Memory is aligned as the GPU's is, and is null if the system has none.
char* arena_allocate(size_t size);
void arena_release(char* start, size_t size);
// Addresses with no memory behind them.
char* arena_reserve(size_t size, size_t alignment);
void arena_unmap(char* start, size_t size);
}  // namespace simulator
