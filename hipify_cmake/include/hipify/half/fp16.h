// What comes with <hip/hip_fp16.h>. Nothing here uses __half's operators or conversions, which PyTorch turns
// off.
#ifndef HIPIFY_FP16_H
#define HIPIFY_FP16_H

#include <hipify/half/format.h>

#ifndef __HIP__
#include <hipify/half/host_fp16.h>
#endif

namespace hipify {
struct Fp16 {
  using One = __half;
  using Two = __half2;
  static HIPIFY_HOST_DEVICE float to_float(One x) { return __half2float(x); }
  static HIPIFY_HOST_DEVICE One from_float(float x) { return __float2half(x); }
  static HIPIFY_HOST_DEVICE One low(Two pair) { return __low2half(pair); }
  static HIPIFY_HOST_DEVICE One high(Two pair) { return __high2half(pair); }
};

#ifdef __HIP__
// A class that converts to both __half and float, such as PyTorch's, is shuffled as a __half.
template <class T>
__device__ auto operand(OperandTag, const T& value) -> decltype(value.operator __half());
#endif
}  // namespace hipify

#define HIPIFY_FORMAT ::hipify::Fp16
#define HIPIFY_WORD half
#include <hipify/half/conversions.inc>
#include <hipify/half/functions.inc>
#undef HIPIFY_FORMAT
#undef HIPIFY_WORD

#endif
