// Shifts that reach the width in a header, in members, in a lambda and with a negative count.
#include <cstdio>

#include "bit_reader.h"

__global__ void decode(const int* counts, unsigned long long* out) {
  const int none = counts[0], word = counts[1], all = counts[2];
  BitReader reader{0xfedcba9876543210 + none};
  *out++ = reader.peek(none);
  *out++ = reader.peek(12 + none);
  reader.drop(all), *out++ = reader.window;
  *out++ = above(0xdeadbeefu + none, word);
  *out++ = rotate(0x12345678 + none, none);
  *out++ = [=](unsigned bits) { return bits << (none - 1); }(5 + none);
  uint2 pair = {7u + none, 9u + none};
  pair.x <<= word, pair.y >>= word + 1;
  *out++ = pair.x + pair.y;
  const unsigned lane = threadIdx.x + word - 1;
  *out++ = ~0u << (lane + 1);
  *out++ = 1u << (threadIdx.x + word) | 2;
}

int main() {
  int* counts;
  unsigned long long* out;
  cudaMallocManaged(&counts, 3 * sizeof *counts), cudaMallocManaged(&out, 9 * sizeof *out);
  counts[0] = 0, counts[1] = 32, counts[2] = 64;
  decode<<<1, 1>>>(counts, out), cudaDeviceSynchronize();
  for (int i = 0; i < 9; ++i) std::printf("%d: %llx\n", i, out[i]);
}
