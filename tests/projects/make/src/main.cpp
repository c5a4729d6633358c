#include <cstdio>

#include "sum.h"

int main() {
  int* result;
  if (cudaMallocManaged(&result, sizeof(int)) != cudaSuccess || weighted_lanes(result, 0) != cudaSuccess) return 1;
  std::printf("%s: %d on %d GPU\n", __FILE__, *result, device_count());
}
