#include "core/kernel.h"

#include <algorithm>
#include <cstring>

#include "core/arena.h"
#include "core/calls.h"
#include "core/gpu.h"
#include "core/units.h"

namespace simulator {
Arguments::Arguments(const Kernel& kernel, void** values) {
  require(values || kernel.arguments.size == 0);
  for (const auto& argument : kernel.arguments) size_ = std::max(size_, argument.offset + argument.size);
  buffer_ = arena_allocate(size_);
  require(buffer_, hipErrorOutOfMemory);
  for (const auto& argument : kernel.arguments)
    values_.push_back(memcpy(buffer_ + argument.offset, *values++, argument.size));
}

Arguments::~Arguments() { arena_release(buffer_, size_); }

Launch checked_launch(const void* function, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                      bool is_cooperative) {
  constexpr hipError_t kBadShape = kRelease >= 700 ? hipErrorInvalidConfiguration : hipErrorInvalidValue;
  const Kernel& kernel = kernel_of(function);
  // The hardware counts threads along each axis, in 32 bits.
  for (const uint64_t threads : {uint64_t{grid.x} * block.x, uint64_t{grid.y} * block.y, uint64_t{grid.z} * block.z})
    require(threads <= UINT32_MAX, hipErrorInvalidConfiguration);
  require(gpu().major < 12 || std::max(grid.y, grid.z) <= 65536, hipErrorInvalidConfiguration);
  if (is_cooperative) {
    require(volume(block) <= Gpu::kThreadsPerBlock, hipErrorInvalidConfiguration);
    require(shared_bytes <= gpu().shared_bytes, hipErrorCooperativeLaunchTooLarge);
  }
  require(grid.x && grid.y && grid.z && block.x && block.y && block.z, kBadShape);
  require(shared_bytes <= gpu().shared_bytes);
  require(volume(block) <= Gpu::kThreadsPerBlock, kBadShape);
  require(volume(block) <= kernel.most_threads, hipErrorLaunchFailure);
  if (is_cooperative)
    require(volume(grid) <= uint64_t(Gpu::kComputeUnits) * blocks_per_unit(kernel, volume(block), shared_bytes),
            hipErrorCooperativeLaunchTooLarge);
  // HIP checks only the dynamic part, and the GPU's queue then fails.
  if (kernel.shared_bytes + shared_bytes > gpu().shared_bytes)
    abort_like_hip(
        formatted("the kernel %s asks for %u bytes of static and %zu of dynamic shared memory, and "
                  "%s has %zu in all.",
                  name_of_kernel(function).c_str(), kernel.shared_bytes, shared_bytes, gpu().architecture.c_str(),
                  gpu().shared_bytes));
  return {function, &kernel, grid, block, shared_bytes, std::make_shared<Arguments>(kernel, arguments), is_cooperative};
}

int threads_per_unit(const Kernel& kernel) {
  constexpr int kSimdsPerUnit = 4;
  const bool has_large_file = gpu().architecture == "gfx90a" || (gpu().major == 9 && gpu().minor >= 4);
  const int registers = gpu().major >= 10 ? 1024 * 32 / kernel.lanes : has_large_file ? 512 : 256;
  const int wavefronts_per_simd = registers / round_up(std::max(kernel.registers, 1u), 8);
  return std::min<int>(Gpu::kThreadsPerUnit, kSimdsPerUnit * wavefronts_per_simd * kernel.lanes);
}

int blocks_per_unit(const Kernel& kernel, int threads, size_t dynamic_shared_bytes) {
  if (threads > Gpu::kThreadsPerBlock) return 0;
  const size_t by_threads = threads_per_unit(kernel) / round_up(threads, kernel.lanes);
  const size_t shared_bytes = kernel.shared_bytes + dynamic_shared_bytes;
  return shared_bytes ? std::min(by_threads, gpu().shared_bytes / shared_bytes) : by_threads;
}
}  // namespace simulator
