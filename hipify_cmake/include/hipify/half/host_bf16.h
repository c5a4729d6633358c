// bfloat16 for units of the host compiler, where ROCm's header does not compile.
#ifndef HIPIFY_HALF_HOST_BF16_H
#define HIPIFY_HALF_HOST_BF16_H

#include <hip/hip_vector_types.h>
#include <hipify/half/bf16_types.h>

static inline float __bfloat162float(__hip_bfloat16 x) { return x; }
static inline __hip_bfloat16 __float2bfloat16(float x) { return x; }
static inline float __low2float(__hip_bfloat162 pair) { return pair.x; }
static inline float __high2float(__hip_bfloat162 pair) { return pair.y; }
static inline float2 __bfloat1622float2(__hip_bfloat162 pair) { return make_float2(pair.x, pair.y); }
static inline __hip_bfloat162 __float22bfloat162_rn(float2 x) { return {x.x, x.y}; }
static inline short __bfloat16_as_short(__hip_bfloat16 x) { return x.data; }
static inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 x) { return x.data; }

#endif
