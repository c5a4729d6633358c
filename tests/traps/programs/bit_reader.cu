// Shifts that reach the width in a header, in members, in a lambda and with a negative count.
#include <cstdio>
#include <type_traits>

#include "bit_reader.h"

// Classes keep their own shifts, however those take the count.
struct Plain { int bits; __device__ int operator<<(int by) const { return bits + by; } };
struct Any { template <class T> __device__ int operator>>(const T& by) { return 2 * by; } };
struct Whole { int bits; };
template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0>
__device__ Whole& operator<<=(Whole& whole, T by) { return whole.bits += by, whole; }
enum Flags { ready = 2 };
template <int size> struct Table { int cells[size]; };
template <int bits> __global__ void measure(Table<1 << bits> table, unsigned long long* out) { *out = sizeof table; }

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
  *out++ = (1u << 32) - 1 + none;
  Whole whole = {1};
  whole <<= word;
  *out++ = (Plain{1} << word) + (Any{} >> word) + whole.bits + (ready << (none + 1));
}

int main() {
  int* counts;
  unsigned long long* out;
  cudaMallocManaged(&counts, 3 * sizeof *counts), cudaMallocManaged(&out, 12 * sizeof *out);
  counts[0] = 0, counts[1] = 32, counts[2] = 64;
  decode<<<1, 1>>>(counts, out), measure<2><<<1, 1>>>({}, out + 11), cudaDeviceSynchronize();
  for (int i = 0; i < 12; ++i) std::printf("%d: %llx\n", i, out[i]);
}
