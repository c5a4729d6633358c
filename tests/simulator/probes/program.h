// Makes a program of a unit's probes. It prints a line for each: the name, and what the 128 threads wrote.
// A name that ends in _in_8x4x4 asks for a block of that shape.
//
// To record on an NVIDIA GPU of compute capability 8.0 or later:
//   nvcc -arch=native -std=c++17 -DRECORDING UNIT.cu -o probes && ./probes > UNIT.expected
#pragma once
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#define PROBE(name)                                     \
  __global__ void name(int* out);                       \
  static const bool name##_is_known = add_probe(#name, name); \
  __global__ void name(int* out)

static struct {
  const char* name;
  void (*kernel)(int*);
} probes[64];
static int probe_count;

static bool add_probe(const char* name, void (*kernel)(int*)) {
  probes[probe_count++] = {name, kernel};
  return true;
}

static void run_probe(const char* name, void (*kernel)(int*)) {
  dim3 block(128);
  if (const char* shape = std::strstr(name, "_in_")) std::sscanf(shape, "_in_%ux%ux%u", &block.x, &block.y, &block.z);
  int values[128], *out;
  cudaMalloc(&out, sizeof values);
  cudaMemset(out, 0, sizeof values);
  kernel<<<1, block>>>(out);
  if (cudaGetLastError() || cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost)) {
    std::fprintf(stderr, "%s did not run\n", name);
    std::exit(1);
  }
  std::printf("%s", name);
  for (int value : values) std::printf(" %d", value);
  std::printf("\n");
}

int main() {
  for (int index = 0; index < probe_count; ++index) run_probe(probes[index].name, probes[index].kernel);
}
