// A float that does not fit an integer: 32 bits saturate, and narrower types take the low bits of those.
#include <cmath>
#include <cstdio>

struct Results { int whole; unsigned positive; unsigned char pixel; short sample; };

template <class Real> __device__ Results convert(Real x) { return {int(x), unsigned(x), (unsigned char)x, short(x)}; }
__global__ void of_values(const float* x, Results* out, long long* wide) {
  const unsigned i = threadIdx.x;
  out[2 * i] = convert(x[i]), out[2 * i + 1] = convert<double>(x[i]);
  wide[2 * i] = __float2ll_rz(x[i]), wide[2 * i + 1] = x[i];
}

int main() {
  const float values[] = {-3.5f, 300.f, -1e30f, 3e9f, 70000.f, INFINITY};
  float* x;
  Results* out;
  long long* wide;
  cudaMalloc(&x, sizeof values), cudaMemcpy(x, values, sizeof values, cudaMemcpyHostToDevice);
  cudaMallocManaged(&out, 12 * sizeof *out), cudaMallocManaged(&wide, 12 * sizeof *wide);
  of_values<<<1, 6>>>(x, out, wide), cudaDeviceSynchronize();
  for (int i = 0; i < 12; ++i)
    std::printf("%g: %d %u %d %d\n", values[i / 2], out[i].whole, out[i].positive, out[i].pixel, out[i].sample);
  std::printf("64 bits by the intrinsic: %lld\n64 bits by a cast: %lld\n", wide[10], wide[11]);
}
