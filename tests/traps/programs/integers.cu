// Integer arithmetic that C++ leaves undefined, as hashes and counters use it.
#include <climits>
#include <cstdio>

__device__ int hash(int seed, int rounds) {
  for (int i = 0; i < rounds; ++i) seed = seed * 1103515245 + 12345;
  return seed < 0 ? -seed % 1000 : seed % 1000;
}

__global__ void compute(const int* in, int* out) {
  const int zero = in[0], most = in[1], least = in[2];
  *out++ = hash(most, 5 + zero);
  *out++ = most + 1 + zero;
  *out++ = abs(least);
  *out++ = __mul24(most, 3 + zero);
  *out++ = __clz(zero) + __ffs(zero);
  *out++ = char(200 + zero);
  int unset;
  if (threadIdx.x == 0) unset = 7 + zero;
  *out++ = __shfl_sync(~0u, unset, 0);
}

int main() {
  int *in, *out;
  cudaMallocManaged(&in, 3 * sizeof *in), cudaMallocManaged(&out, 7 * sizeof *out);
  in[0] = 0, in[1] = INT_MAX, in[2] = INT_MIN;
  compute<<<1, 32>>>(in, out), cudaDeviceSynchronize();
  for (int i = 0; i < 7; ++i) std::printf("%d: %d\n", i, out[i]);
}
