// __launch_bounds__. HIP's macro counts commas, so it refuses `Size<A, B>::value`, and the size of a cluster.
#ifndef HIPIFY_DEVICE_LAUNCH_BOUNDS_H
#define HIPIFY_DEVICE_LAUNCH_BOUNDS_H

namespace hipify {
constexpr unsigned most_threads(unsigned threads, unsigned = 0, unsigned = 0) { return threads; }
// The compiler takes 0 for no wish.
constexpr unsigned fewest_waves(unsigned, unsigned waves = 0, unsigned = 0) { return waves; }

// CUDA counts blocks for each multiprocessor, which share 65536 registers. HIP counts waves for each execution
// unit. This many waves leave a thread twice the registers that nvcc may use, since AMD's code needs more.
#if defined(__gfx90a__) || defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) || defined(__gfx950__) || \
    defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
constexpr unsigned registers_of_a_lane = 512;
#else
constexpr unsigned registers_of_a_lane = 256;
#endif
constexpr unsigned waves_for_blocks(unsigned threads, unsigned blocks = 0, unsigned = 0) {
  return threads * blocks * registers_of_a_lane / (2 * 65536);
}
}  // namespace hipify

#define HIPIFY_BOUNDS(threads, waves) \
  __attribute__((amdgpu_flat_work_group_size(1, threads), amdgpu_waves_per_eu(waves)))

// With HIP's meaning, for ROCm's headers and for code that was written for HIP.
#undef __launch_bounds__
#define __launch_bounds__(...) \
  HIPIFY_BOUNDS((::hipify::most_threads(__VA_ARGS__)), (::hipify::fewest_waves(__VA_ARGS__)))
// With CUDA's, for translated code.
#undef HIPIFY_LAUNCH_BOUNDS
#define HIPIFY_LAUNCH_BOUNDS(...) \
  HIPIFY_BOUNDS((::hipify::most_threads(__VA_ARGS__)), (::hipify::waves_for_blocks(__VA_ARGS__)))

#endif
