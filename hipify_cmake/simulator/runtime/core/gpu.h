// The one GPU that is simulated.
#pragma once

#include "core/common.h"

namespace simulator {
struct Gpu {
  // Fewer than any real card has, because many programs size their work by this.
  static constexpr int kComputeUnits = 16;
  static constexpr int kThreadsPerUnit = 2048;
  static constexpr int kThreadsPerBlock = 1024;
  static constexpr size_t kMemoryBytes = size_t{16} << 30;
  static constexpr size_t kMostSharedBytes = 160 << 10;
  static constexpr size_t kAlignment = 256;  // Of allocations, pitches and textures.
  static constexpr int kClockKilohertz = 1'000'000, kWallClockKilohertz = 100'000;

  explicit Gpu(const std::string& target);

  std::string target;        // gfx90a:xnack-
  std::string architecture;  // gfx90a
  int major, minor;
  int lanes;
  size_t shared_bytes;
  bool has_textures;
};

// HIPIFY_SIMULATE_ARCH, or else one of the architectures that the program was built for.
const Gpu& gpu();
}  // namespace simulator
