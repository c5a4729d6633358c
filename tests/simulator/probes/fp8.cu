// FP8 keeps CUDA's encodings. ROCm 5 has no FP8.
#include <cuda_fp8.h>

#include "probe.h"
#include "values.h"

template <class T>
static __device__ float decoded(int bits) {
  T value;
  value.__x = bits;
  return float(value);
}

PROBE(every_encoding) {
  out[rank()] = Digest().of(decoded<__nv_fp8_e4m3>(rank()), decoded<__nv_fp8_e4m3>(rank() + 128),
                            decoded<__nv_fp8_e5m2>(rank()), decoded<__nv_fp8_e5m2>(rank() + 128));
}

// Which NaN comes out is not promised, so results are compared as numbers.
PROBE(rounding_and_saturation) {
  FOR_PAIRS(const float x = some_float(n) / (n % 7 ? 1 : 1024);
    CHECK(float(__nv_fp8_e4m3(x))) CHECK(float(__nv_fp8_e5m2(x)))
    CHECK(decoded<__nv_fp8_e4m3>(__nv_cvt_float_to_fp8(x, __NV_NOSAT, __NV_E4M3)))
    CHECK(decoded<__nv_fp8_e5m2>(__nv_cvt_float_to_fp8(x, __NV_NOSAT, __NV_E5M2)))
    CHECK(float2(__nv_fp8x2_e4m3(make_float2(i, -j))).y) CHECK(float4(__nv_fp8x4_e5m2(make_float4(i, j, n, -n))).w))
}

PROBE(finite_values) {
  FOR_PAIRS(const float x = int(scattered(n)) / float(1u << (14 + n % 18)) / (n % 5 ? 1 : 4096);
    CHECK(__nv_fp8_e4m3(x).__x) CHECK(__nv_fp8_e5m2(x).__x) CHECK(__nv_fp8_e4m3(double(x)).__x)
    CHECK(__nv_fp8_e4m3(__float2half(x / 4)).__x) CHECK(__nv_fp8_e5m2(__float2bfloat16(x)).__x) CHECK(__nv_fp8_e4m3(n).__x))
}
