#include <cuda_fp8.h>

#include "check.h"

__global__ void convert(const float* in, unsigned* bits, float* back) {
  const __nv_fp8_e4m3 small(in[threadIdx.x]);
  const __nv_fp8x2_e5m2 pair(make_float2(in[threadIdx.x], -2));
  bits[threadIdx.x] = small.__x << 16 | pair.__x;
  back[threadIdx.x] = float(small) + __half2float(__half(small)) + float2(pair).y;
}

int main() {
  float* values;
  unsigned* bits;
  OK(cudaMallocManaged(&values, 6 * sizeof(float)));
  OK(cudaMallocManaged(&bits, 3 * sizeof(unsigned)));
  // AMD's encodings have another bias, no negative zero, and end at 240.
  values[0] = 1, values[1] = -0.0f, values[2] = 1000;
  convert<<<1, 3>>>(values, bits, values + 3);
  OK(cudaDeviceSynchronize());
  HOLDS(bits[0] == 0x38c03c && bits[1] == 0x80c080 && bits[2] == 0x7ec064);
  HOLDS(values[3] == 0 && values[4] == -2 && values[5] == 894);
}
