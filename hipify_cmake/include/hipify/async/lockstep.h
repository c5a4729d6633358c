// What waiting needs, since the lanes of a wavefront run in lockstep.
#ifndef HIPIFY_ASYNC_LOCKSTEP_H
#define HIPIFY_ASYNC_LOCKSTEP_H

#include <hipify/common/tools.h>
#include <sched.h>

namespace hipify {
// Follows a branch in which some lanes release others. Without it the compiler may let those others wait first.
HIPIFY_HOST_DEVICE void rejoin() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_wave_barrier();
#endif
}

HIPIFY_HOST_DEVICE void let_others_run() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_s_sleep(1);
#else
  sched_yield();
#endif
}
}  // namespace hipify

#endif
