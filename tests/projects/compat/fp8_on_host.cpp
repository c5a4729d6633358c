// Prints a digest of FP8 conversions by the host compiler. With CUDA's header it printed what the test expects.
#include <cuda_fp8.h>

#include <cstdio>
#include <cstring>

int main() {
  unsigned digest = 0;
  const auto add = [&](float value) {
    unsigned bits = 1;
    if (value == value) std::memcpy(&bits, &value, sizeof bits);
    digest = (digest ^ bits ^ digest >> 15) * 2654435761u;
  };
  for (unsigned step = 0; step < 1 << 16; ++step) {
    const float x = __bfloat162float(__ushort_as_bfloat16(step));
    add(float(__nv_fp8_e4m3(x))), add(float(__nv_fp8_e5m2(x)));
    add(__half2float(__nv_cvt_fp8_to_halfraw(__nv_cvt_float_to_fp8(x, __NV_NOSAT, __NV_E4M3), __NV_E4M3)));
    add(__half2float(__nv_cvt_fp8_to_halfraw(__nv_cvt_float_to_fp8(x, __NV_NOSAT, __NV_E5M2), __NV_E5M2)));
    add(float2(__nv_fp8x2_e4m3(make_float2(1, x))).y), add(float4(__nv_fp8x4_e5m2(make_float4(1, 2, x, 4))).z);
  }
  std::printf("%08x\n", digest);
}
