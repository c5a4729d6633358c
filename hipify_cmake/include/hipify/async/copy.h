// The copy behind every memcpy_async. It is done at once, so that there is nothing left to wait for.
#ifndef HIPIFY_ASYNC_COPY_H
#define HIPIFY_ASYNC_COPY_H

#include <hipify/common/tools.h>

#include <cstddef>

namespace hipify {
// `threads` callers share the work, and each has its own `rank`. Both addresses have this alignment.
template <size_t Alignment>
HIPIFY_HOST_DEVICE void copy_together(size_t rank, size_t threads, void* to, const void* from, size_t bytes) {
  constexpr size_t step = Alignment < 16 ? Alignment : 16;
  char* const target = static_cast<char*>(to);
  const char* const source = static_cast<const char*>(from);
  const size_t whole = bytes / step * step;
  for (size_t at = rank * step; at < whole; at += threads * step)
    __builtin_memcpy(__builtin_assume_aligned(target + at, step), __builtin_assume_aligned(source + at, step), step);
  for (size_t at = whole + rank; at < bytes; at += threads) target[at] = source[at];
}
}  // namespace hipify

#endif
