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
// wins. The second form wins over a newer ROCm's template, which refuses 32-bit masks.
#ifndef __syncwarp
HIPIFY_YIELDING HIPIFY_DEVICE void __syncwarp() { ::hipify::wavefront::sync(); }
template <class Mask>
HIPIFY_DEVICE void HIPIFY_PREFERRED __syncwarp(Mask) {
  ::hipify::wavefront::sync();
}
#endif

// hipify32_lanes(warpSize) is 32 where the name means HIP's variable. runtime/warp_size.h passes on any
// other.
static constexpr HIPIFY_HOST_DEVICE int hipify32_lanes(decltype(::warpSize)& value) {
  return &value == &::warpSize ? 32 : static_cast<int>(value);
}

#endif
