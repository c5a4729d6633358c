// PCIe carries three atomic operations: add, exchange and compare-and-swap. Most AMD GPUs drop any other in
// silence if its target is managed or pinned memory that lies on the host. Until atomics_end.inc, the builtins
// from which HIP makes atomicMin, atomicOr, atomicInc and their kin go through compare-and-swap.
// The GPUs that are named here need no help, and -munsafe-fp-atomics promises that there is no such memory.
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__AMDGCN_UNSAFE_FP_ATOMICS__) && !defined(__gfx940__) && \
    !defined(__gfx941__) && !defined(__gfx942__) && !defined(__gfx950__) && !defined(__GFX12__)
#include <hipify/answers/atomics.h>

#define __hip_atomic_fetch_min(address, value, order, scope) ::hipify::bus::fetch_min(address, value, order, scope)
#define __hip_atomic_fetch_max(address, value, order, scope) ::hipify::bus::fetch_max(address, value, order, scope)
#define __hip_atomic_fetch_and(address, value, order, scope) ::hipify::bus::fetch_and(address, value, order, scope)
#define __hip_atomic_fetch_or(address, value, order, scope) ::hipify::bus::fetch_or(address, value, order, scope)
#define __hip_atomic_fetch_xor(address, value, order, scope) ::hipify::bus::fetch_xor(address, value, order, scope)
#define __builtin_amdgcn_atomic_inc32(address, limit, order, scope) ::hipify::bus::increment(address, limit)
#define __builtin_amdgcn_atomic_dec32(address, limit, order, scope) ::hipify::bus::decrement(address, limit)
#endif
