#include <cooperative_groups.h>

#include "check.h"

template <class T>
__global__ void append(T* digits, T digit, const long long place) {
  if (threadIdx.x == 0) digits[place] = digits[place] * 10 + digit;
}
__global__ void nothing() {}
__global__ void tell(int* is_cooperative) { *is_cooperative = cooperative_groups::this_grid().is_valid(); }

int main() {
  int *values, low, high;
  OK(cudaMallocManaged(&values, 2 * sizeof(int)));
  values[0] = values[1] = 0;
  cudaLaunchConfig_t config = {};
  config.gridDim = 1;
  config.blockDim = 64;
  OK(cudaStreamCreate(&config.stream));
  OK(cudaLaunchKernelEx(&config, nothing));
  OK(cudaLaunchKernelEx(&config, append<int>, values, 1.0, 0));

  cudaLaunchAttribute attributes[3] = {};
  config.attrs = attributes;
  config.numAttrs = 3;
  OK(cudaDeviceGetStreamPriorityRange(&low, &high));
  attributes[1].id = cudaLaunchAttributePriority;
  attributes[1].val.priority = high;
  OK(cudaLaunchKernelEx(&config, append<int>, values, 2, 0));
  attributes[2].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[2].val.programmaticStreamSerializationAllowed = 1;
  OK(cudaLaunchKernelEx(&config, nothing));
  attributes[2].id = cudaLaunchAttributeCooperative;
  attributes[2].val.cooperative = 1;
  int* second = values + 1;
  void* arguments[] = {&second};
  OK(cudaLaunchKernelExC(&config, reinterpret_cast<const void*>(tell), arguments));
  append<<<1, 1, 0, config.stream>>>(values, 3, 0);
  OK(cudaStreamSynchronize(config.stream));
  HOLDS(values[0] == 123 && values[1] == 1);

  // No GPU knows this attribute.
  attributes[2].id = static_cast<cudaLaunchAttributeID>(15);
  HOLDS(cudaLaunchKernelEx(&config, append<int>, values, 4, 0) != cudaSuccess);
  HOLDS(cudaGetLastError() != cudaSuccess);
  OK(cudaDeviceSynchronize());
  HOLDS(values[0] == 123);
}
