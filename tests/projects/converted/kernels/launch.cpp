#include "geometry/area.h"

static_assert(__cplusplus > 201703L);
#ifndef __CUDACC_RELAXED_CONSTEXPR__
#error "the file's own flags did not arrive"
#endif

__device__ int result;

__global__ void measure() { result = area(); }

int launch() {
  measure<<<1, 1>>>();
  int value = -1;
  cudaMemcpyFromSymbol(&value, result, sizeof value);
  return value;
}
