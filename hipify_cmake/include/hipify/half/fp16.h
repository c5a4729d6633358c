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

#ifdef __HIP__
// So it is in a project's own branch for HIP, where ROCm's overloads for float and __half would be ambiguous.
#define HIPIFY_SHUFFLE_AS_HALF(name, Distance)                                                           \
  template <class T, class... Empty>                                                                     \
  HIPIFY_DEVICE auto name(HIPIFY_MAYBE_UNSET T value, Distance distance, int width = warpSize, Empty...) \
      -> decltype(value.operator __half()) {                                                             \
    return name(value.operator __half(), distance, width);                                               \
  }
HIPIFY_SHUFFLE_AS_HALF(__shfl, int)
HIPIFY_SHUFFLE_AS_HALF(__shfl_up, unsigned)
HIPIFY_SHUFFLE_AS_HALF(__shfl_down, unsigned)
HIPIFY_SHUFFLE_AS_HALF(__shfl_xor, int)
#undef HIPIFY_SHUFFLE_AS_HALF
#endif

#define HIPIFY_FORMAT ::hipify::Fp16
#define HIPIFY_WORD half
#include <hipify/half/conversions.inc>
#include <hipify/half/functions.inc>
#undef HIPIFY_FORMAT
#undef HIPIFY_WORD

#endif
