// HIP's __launch_bounds__ counts commas, so it refuses `Size<A, B>::value`, and the size of a cluster.
#ifndef HIPIFY_DEVICE_LAUNCH_BOUNDS_H
#define HIPIFY_DEVICE_LAUNCH_BOUNDS_H

namespace hipify {
constexpr unsigned most_threads(unsigned threads, unsigned = 0, unsigned = 0) { return threads; }
// The compiler takes 0 for no wish.
constexpr unsigned fewest_blocks(unsigned, unsigned blocks = 0, unsigned = 0) { return blocks; }
}  // namespace hipify

#undef __launch_bounds__
#define __launch_bounds__(...)                                                       \
  __attribute__((amdgpu_flat_work_group_size(1, ::hipify::most_threads(__VA_ARGS__)), \
                 amdgpu_waves_per_eu(::hipify::fewest_blocks(__VA_ARGS__))))

#endif
