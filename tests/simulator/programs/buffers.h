#pragma once
#include <cuda_runtime.h>

#include "cases.h"

template <class T = int>
T* zeroed(size_t count = 1) {
  T* values;
  OK(cudaMalloc(&values, count * sizeof(T)));
  OK(cudaMemset(values, 0, count * sizeof(T)));
  OK(cudaDeviceSynchronize());
  return values;
}

template <class T>
T fetched(const T* address) {
  T value;
  OK(cudaDeviceSynchronize());
  OK(cudaMemcpy(&value, address, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}
