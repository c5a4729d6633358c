// Barriers, waiting, clocks and traps.
#include "device/block.h"

namespace simulator {
namespace {
// The lanes of a wavefront read a clock together. It is the host's, so it shows nothing of a GPU's speed.
uint64_t ticks(int site, uint64_t kilohertz) {
  static uint64_t nanoseconds;
  meet(site);
  if (running.is_first_active()) nanoseconds = nanoseconds_now();
  return nanoseconds / (1'000'000 / kilohertz);
}
}  // namespace

EXPORT void hipify_meet(int site) { meet(site); }
EXPORT void hipify_poll(int site, const void* address) { poll(site, address); }
EXPORT void hipify_enter(int site) { running.thread->calls.push_back(site); }
EXPORT void hipify_leave() { running.thread->calls.pop_back(); }

EXPORT void hipify_wave_wave_barrier(int site) { meet(site); }
EXPORT void hipify_wave_s_barrier(int site) { meet(site, 0, Wait::for_block); }
EXPORT void hipify_wave_s_sleep(int site) { poll(site, nullptr); }

EXPORT int hipify_lane_ockl_grid_is_valid() { return running.block->launch().is_cooperative; }
EXPORT int hipify_lane_ockl_multi_grid_is_valid() { return false; }

EXPORT void hipify_wave_ockl_grid_sync(int site) {
  if (!running.block->launch().is_cooperative)
    stop(describe_running_thread() + " synchronizes its grid, but was not launched with cudaLaunchCooperativeKernel.");
  meet(site, 0, Wait::for_grid);
}

EXPORT uint64_t hipify_wave_readcyclecounter(int site) { return ticks(site, Gpu::kClockKilohertz); }
EXPORT uint64_t hipify_wave_s_memtime(int site) { return ticks(site, Gpu::kClockKilohertz); }
EXPORT uint64_t hipify_wave_ockl_cyclectr_u64(int site) { return ticks(site, Gpu::kClockKilohertz); }
EXPORT uint64_t hipify_wave_readsteadycounter(int site) { return ticks(site, Gpu::kWallClockKilohertz); }
EXPORT uint64_t hipify_wave_s_memrealtime(int site) { return ticks(site, Gpu::kWallClockKilohertz); }
EXPORT uint64_t hipify_wave_ockl_steadyctr_u64(int site) { return ticks(site, Gpu::kWallClockKilohertz); }

// The lanes meet first, so that each has printed its failed assertion.
EXPORT void hipify_wave_trap(int site) {
  meet(site);
  trap();
}

// With no debugger attached, the GPU goes on.
EXPORT void hipify_lane_debugtrap() {}
}  // namespace simulator
