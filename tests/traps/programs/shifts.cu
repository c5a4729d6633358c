// A shift by the width or more leaves no bit on NVIDIA. AMD reads only the low bits of the count.
#include <cstdint>
#include <cstdio>

#define LOW_BITS(count) ((1u << (count)) - 1u)
template <class T> __device__ T mask_of(int bits) { return (T(1) << bits) - 1; }
__device__ unsigned low_bits(unsigned word, unsigned count) { return word & ((1u << count) - 1u); }

__global__ void masks(const unsigned* in, unsigned long long* out) {
  const unsigned word = in[0], whole = in[1], none = in[2];
  *out++ = low_bits(word, whole);
  *out++ = low_bits(word, 8 + none);
  *out++ = LOW_BITS(whole);
  *out++ = mask_of<uint64_t>(2 * whole);
  *out++ = mask_of<uint16_t>(whole / 2);
  *out++ = ~(~0u << whole);
  *out++ = 0xffffffff >> (32 - none);
  *out++ = UINT64_MAX >> (whole + whole);
  *out++ = word >> none | in[3] << (32 - none);
  *out++ = int(word) >> (32 - none);
  *out++ = word << __clz(none);
  *out++ = word >> whole;
}

int main() {
  unsigned* in;
  unsigned long long* out;
  cudaMallocManaged(&in, 4 * sizeof *in), cudaMallocManaged(&out, 12 * sizeof *out);
  in[0] = 0x89abcdef, in[1] = 32, in[2] = 0, in[3] = 0x70000010;
  masks<<<1, 1>>>(in, out), cudaDeviceSynchronize();
  for (int i = 0; i < 12; ++i) std::printf("%d: %llx\n", i, out[i]);
}
