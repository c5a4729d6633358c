// Conversions that CUDA gives every host compiler, and HIP only its own.
#ifndef HIPIFY_HALF_HOST_FP16_H
#define HIPIFY_HALF_HOST_FP16_H

#include <hip/hip_vector_types.h>
#include <hipify/common/tools.h>

HIPIFY_YIELDING short __half_as_short(__half x) { return ::hipify::bit_cast<short>(x); }
HIPIFY_YIELDING unsigned short __half_as_ushort(__half x) { return ::hipify::bit_cast<unsigned short>(x); }
HIPIFY_YIELDING __half __short_as_half(short x) { return ::hipify::bit_cast<__half>(x); }
HIPIFY_YIELDING __half __ushort_as_half(unsigned short x) { return ::hipify::bit_cast<__half>(x); }
HIPIFY_YIELDING __half2 make_half2(__half low, __half high) { return {low, high}; }
HIPIFY_YIELDING __half2 __halves2half2(__half low, __half high) { return {low, high}; }
HIPIFY_YIELDING __half2 __half2half2(__half x) { return {x, x}; }
HIPIFY_YIELDING __half __low2half(__half2 pair) { return pair.x; }
HIPIFY_YIELDING __half __high2half(__half2 pair) { return pair.y; }
HIPIFY_YIELDING __half2 __float22half2_rn(float2 x) { return {__float2half(x.x), __float2half(x.y)}; }
HIPIFY_YIELDING float2 __half22float2(__half2 pair) { return make_float2(__half2float(pair.x), __half2float(pair.y)); }

#endif
