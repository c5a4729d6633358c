// CUB's macros that hipCUB lacks, or has only in some releases.
#ifndef HIPIFY_CUB_H
#define HIPIFY_CUB_H

#include <hipify/cub/devices.h>
#include <hipify/cub/dispatch.h>
#include <hipify/cub/removed.h>
#include <hipify/cub/version.h>
#include <stdlib.h>

// hipCUB's umbrella header leaves this one out.
#if __has_include(<hipcub/device/device_for.hpp>)
#include <hipcub/device/device_for.hpp>
#endif

#if (HIPCUB_VERSION) < 400000
namespace hipcub {
using internal::ThreadReduce;
}
#else
// hipCUB 4 still defines this by a function that rocPRIM has removed, and projects' branches for HIP use it.
#undef HIPCUB_WARP_THREADS
#define HIPCUB_WARP_THREADS HIPCUB_DEVICE_WARP_THREADS
#endif

#define HIPIFY_CUB_NS_QUALIFIER ::hipcub
#define HIPIFY_CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define HIPIFY_CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define HIPIFY_CUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#define HIPIFY_CUB_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#define HIPIFY_CUB_ROUND_DOWN_NEAREST(x, y) (HIPIFY_CUB_QUOTIENT_FLOOR(x, y) * (y))
#define HIPIFY_CUB_ROUND_UP_NEAREST(x, y) (HIPIFY_CUB_QUOTIENT_CEILING(x, y) * (y))
#define HIPIFY_CUB_STATIC_ASSERT(condition, message) static_assert(condition, message)
#define HIPIFY_CUB_DEBUG_EXIT(error) \
  if (HipcubDebug(error)) {          \
    exit(1);                         \
  }

#if __has_include(<hipify/cub/warp.h>)
#include <hipify/cub/warp.h>
#endif

#endif
