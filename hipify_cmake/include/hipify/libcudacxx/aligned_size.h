// cuda::aligned_size_t. It has moved between releases, and the older ones keep it beside their barrier.
#ifndef HIPIFY_LIBCUDACXX_ALIGNED_SIZE_H
#define HIPIFY_LIBCUDACXX_ALIGNED_SIZE_H

#if __has_include(<cuda/__memory/aligned_size.h>)
#include <cuda/__memory/aligned_size.h>
#elif __has_include(<cuda/__barrier/aligned_size.h>)
#include <cuda/__barrier/aligned_size.h>
#else
#include <cstddef>

namespace cuda {
template <size_t Alignment>
struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;

  explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }
};
}  // namespace cuda
#endif

#endif
