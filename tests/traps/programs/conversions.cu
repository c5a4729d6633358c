// A float that does not fit an integer saturates on NVIDIA, also where the compiler knows its value.
#include <cmath>
#include <cstdio>

struct Results { int whole; unsigned positive; long long wide; unsigned long long wide_positive; unsigned char pixel; short sample; };

template <class Real> __device__ Results convert(Real x) {
  return {int(x), unsigned(x), (long long)x, (unsigned long long)x, (unsigned char)x, short(x)};
}
__global__ void of_values(const float* x, Results* out) {
  out[2 * threadIdx.x] = convert(x[threadIdx.x]), out[2 * threadIdx.x + 1] = convert<double>(x[threadIdx.x]);
}
__global__ void of_constants(Results* out) {
  out[0] = convert(1e30f), out[1] = convert(-3.5f), out[2] = convert(INFINITY), out[3] = convert(300.f);
}

void show(const char* what, float x, const Results& r) {
  std::printf("%s %g: %d %u %lld %llu %d %d\n", what, x, r.whole, r.positive, r.wide, r.wide_positive, r.pixel, r.sample);
}

int main() {
  const float values[] = {1e30f, -3.5f, INFINITY, 300.f, -1e30f, 3e9f, 70000.f, NAN};
  float* x;
  Results* out;
  cudaMalloc(&x, sizeof values), cudaMemcpy(x, values, sizeof values, cudaMemcpyHostToDevice);
  cudaMallocManaged(&out, 16 * sizeof *out);
  of_values<<<1, 8>>>(x, out), cudaDeviceSynchronize();
  for (int i = 0; i < 16; ++i) show(i % 2 ? "double" : "float", values[i / 2], out[i]);
  of_constants<<<1, 1>>>(out), cudaDeviceSynchronize();
  for (int i = 0; i < 4; ++i) show("constant", values[i], out[i]);
}
