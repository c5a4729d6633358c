// Stopping and waiting.
#ifndef HIPIFY_DEVICE_CONTROL_H
#define HIPIFY_DEVICE_CONTROL_H

#include <hipify/common/tools.h>

HIPIFY_YIELDING HIPIFY_DEVICE void __trap() { __builtin_trap(); }
HIPIFY_YIELDING HIPIFY_DEVICE void __brkpt() { __builtin_debugtrap(); }
HIPIFY_YIELDING HIPIFY_DEVICE void __prof_trigger(int) {}

// Stands for the calls by which a kernel that started early waits for, or releases, its neighbour in the stream.
HIPIFY_DEVICE void hipifyNoOverlap() {}

// Ends the body of a loop that takes a lock. The compiler cannot move work that stands before it out of the loop.
#undef HIPIFY_REJOIN  // The build defines it as nothing.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_REJOIN __builtin_amdgcn_wave_barrier();
#else
#define HIPIFY_REJOIN
#endif

// CUDA promises between nothing and twice the time, and at most a millisecond. A step is 64 cycles.
HIPIFY_YIELDING HIPIFY_DEVICE void __nanosleep(unsigned nanoseconds) {
  for (unsigned steps = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 64; steps > 0; --steps)
    __builtin_amdgcn_s_sleep(1);
}

#endif
