// The special registers that do not depend on the warp, and stopping and waiting.
#ifndef HIPIFY_PTX_SPECIAL_H
#define HIPIFY_PTX_SPECIAL_H

#include <hipify/ptx/registers.h>

namespace hipify {
namespace ptx {

HIPIFY_DEVICE U32 along(int axis, U32 x, U32 y, U32 z) { return axis == 0 ? x : axis == 1 ? y : z; }
HIPIFY_DEVICE U32 thread(int axis) { return along(axis, threadIdx.x, threadIdx.y, threadIdx.z); }
HIPIFY_DEVICE U32 threads(int axis) { return along(axis, blockDim.x, blockDim.y, blockDim.z); }
HIPIFY_DEVICE U32 block(int axis) { return along(axis, blockIdx.x, blockIdx.y, blockIdx.z); }
HIPIFY_DEVICE U32 blocks(int axis) { return along(axis, gridDim.x, gridDim.y, gridDim.z); }

// PTX promises only that these two are above every %warpid and %smid. HIP packs the latter into ten bits.
HIPIFY_DEVICE U32 most_warps() { return 64; }
HIPIFY_DEVICE U32 most_compute_units() { return 1024; }
HIPIFY_DEVICE U32 compute_unit() { return __smid(); }

// LLVM has this intrinsic in every release, and clang has no builtin for it.
__device__ U64 launch_number() __asm("llvm.amdgcn.dispatch.id");

// HSA's hsa_kernel_dispatch_packet_t, whose eighth word is the size of a block's shared memory.
HIPIFY_DEVICE const U32* dispatch_packet() { return (const U32*)__builtin_amdgcn_dispatch_ptr(); }
HIPIFY_DEVICE U32 shared_bytes() { return dispatch_packet()[7]; }
HIPIFY_DEVICE U32 dynamic_shared_bytes() { return shared_bytes() - __builtin_amdgcn_groupstaticsize(); }

HIPIFY_DEVICE U32 half_of(int index, U64 word) { return word >> 32 * index; }
HIPIFY_DEVICE U64 cycles() { return clock64(); }

// The steady clock has 25 MHz up to MI200, and 100 MHz on later GPUs.
HIPIFY_DEVICE U64 nanoseconds() {
#if defined(__gfx900__) || defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__)
  return wall_clock64() * 40;
#else
  return wall_clock64() * 10;
#endif
}

HIPIFY_DEVICE void trap() { __builtin_trap(); }
HIPIFY_DEVICE void break_point() { __builtin_debugtrap(); }
HIPIFY_DEVICE void sleep(U32 time) { __nanosleep(time); }

}  // namespace ptx
}  // namespace hipify

#endif
