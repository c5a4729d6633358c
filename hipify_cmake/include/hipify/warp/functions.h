// CUDA's warp functions, once for each model: __shfl_sync is hipify32__shfl_sync or hipifyNative__shfl_sync.
#ifndef HIPIFY_WARP_FUNCTIONS_H
#define HIPIFY_WARP_FUNCTIONS_H

#include <hipify/warp/models.h>

#define HIPIFY_WARP ::hipify::Warp32
#define HIPIFY_WARP_NAME(name) hipify32##name
#include <hipify/warp/functions.inc>

#define HIPIFY_WARP ::hipify::WarpNative
#define HIPIFY_WARP_NAME(name) hipifyNative##name
#include <hipify/warp/functions.inc>

// __syncwarp is the same in both models and keeps its name, so that a definition in the user's HIP branch
// wins. The two parameter types are more specialised than a newer ROCm's template, which refuses 32-bit
// masks.
#ifndef __syncwarp
HIPIFY_YIELDING HIPIFY_DEVICE void __syncwarp(unsigned = ~0u) { ::hipify::wavefront::sync(); }
#if HIP_VERSION_MAJOR >= 7
HIPIFY_YIELDING HIPIFY_DEVICE void __syncwarp(int) { ::hipify::wavefront::sync(); }
HIPIFY_YIELDING HIPIFY_DEVICE void __syncwarp(unsigned long long) { ::hipify::wavefront::sync(); }
#endif
#endif

// hipify32_lanes(warpSize) is 32 where the name means HIP's variable. runtime/warp_size.h passes on any
// other.
static constexpr HIPIFY_HOST_DEVICE int hipify32_lanes(decltype(::warpSize)& value) {
  return &value == &::warpSize ? 32 : static_cast<int>(value);
}

#endif
