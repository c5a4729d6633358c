#include <cuda_bf16.h>
#include <cuda_fp16.h>

[[__gnu__::__noinline__]] void as_in_the_standard_library() {}

float through_half(float x) { return __half2float(__float2half(x)); }
float through_bfloat16(float x) { return __bfloat162float(__float2bfloat16(x)); }
float through_pairs(float x) {
  return __half22float2(__floats2half2_rn(x, 1)).x + static_cast<float>(__floats2bfloat162_rn(1, x).y);
}
