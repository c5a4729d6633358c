// A bit packer whose fields may fill a whole word.
#include <cstdio>

#include "packed_fields.h"

template <int BITS> __device__ uint32_t carry_of(uint32_t limb) { return limb >> BITS; }
__device__ uint32_t bit_of(uint32_t word, int index) { return word >> (index & 63) & 1; }
__device__ uint32_t lanes_below(int last_lane) { return (1u << last_lane) - 1; }
__device__ void append(Writer* writer, uint32_t bits, int width) {
  writer->pending <<= width;
  writer->pending |= bits;
}

__global__ void pack(const int* widths, uint32_t* out) {
  const int whole = widths[0];
  const uint32_t word = widths[1];
  Writer writer = {word, 0};
  append(&writer, 6, whole);
  out[0] = writer.pending;
  out[1] = carry_of<32>(word);
  out[2] = bit_of(word, whole);
  out[3] = lanes_below(whole);
  out[4] = EXTRACT(word, whole - 32, whole);
  out[5] = word >> (whole > 0 ? whole : 1);
  out[6] = word << blockDim.x * 32;
  out[7] = static_cast<uint32_t>(word) >> static_cast<unsigned>(*widths);
}

int main() {
  const char* names[] = {"member", "template", "masked count", "lane", "macro", "choice", "product", "casts"};
  int* widths;
  uint32_t* out;
  cudaMallocManaged(&widths, 2 * sizeof *widths), cudaMallocManaged(&out, 8 * sizeof *out);
  widths[0] = 32, widths[1] = 0x12345679;
  pack<<<1, 1>>>(widths, out), cudaDeviceSynchronize();
  for (int i = 0; i < 8; ++i) std::printf("%s: %x\n", names[i], out[i]);
}
