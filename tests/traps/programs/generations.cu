// A solver picks one of three kernels by the GPU's generation, which it asks for in several ways.
#include <cuda.h>

#include <array>
#include <cstdio>
#include <utility>

template <int First, int Last> __global__ void relax(int* x) {
#ifdef __CUDA_ARCH__
  if constexpr (First <= __CUDA_ARCH__ && __CUDA_ARCH__ <= Last) *x += 1;
#endif
}

static std::pair<int, int> by_table() {
  const std::array<cudaDeviceAttr, 2> asked = {cudaDevAttrComputeCapabilityMajor, cudaDevAttrComputeCapabilityMinor};
  int answers[2];
  for (int i = 0; i < 2; ++i) cudaDeviceGetAttribute(answers + i, asked[i], 0);
  return {answers[0], answers[1]};
}
#define ASK(value, part) cuDeviceGetAttribute(&value, part, 0)
static std::pair<int, int> by_macro() {
  int major, minor;
  ASK(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  ASK(minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  return {major, minor};
}
struct Card : cudaDeviceProp {
  Card() { ::cudaGetDeviceProperties(this, 0); }
  std::pair<int, int> generation() const { return {major, minor}; }
};
static std::pair<int, int> by_kernel() {
  cudaFuncAttributes is;
  cudaFuncGetAttributes(&is, (const void*)relax<0, 799>);
  return {is.binaryVersion / 10, is.binaryVersion % 10};
}

static void solve(const char* how, std::pair<int, int> generation) {
  int* x;
  cudaMallocManaged(&x, sizeof *x), *x = 0;
  switch (generation.first) {
    case 9: relax<900, 999><<<1, 1>>>(x); break;
    case 8: relax<800, 899><<<1, 1>>>(x); break;
    default: relax<0, 799><<<1, 1>>>(x);
  }
  cudaDeviceSynchronize();
  std::printf("%s: %d\n", how, *x);
}

int main() {
  cudaFree(nullptr);
  solve("table", by_table()), solve("macro", by_macro());
  solve("base class", Card().generation()), solve("kernel", by_kernel());
}
