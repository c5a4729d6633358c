#pragma once
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

// Every library's status is 0 for success.
#define CHECK(call)                                    \
  do {                                                 \
    const int status_ = (int)(call);                   \
    if (status_ != 0) {                                \
      printf("%s failed with %d\n", #call, status_);   \
      exit(1);                                         \
    }                                                  \
  } while (0)

static inline int has_gpu(void) {
  int count = 0;
  return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
}

static inline void* on_device(const void* data, size_t bytes) {
  void* copy = NULL;
  CHECK(cudaMalloc(&copy, bytes));
  if (data) CHECK(cudaMemcpy(copy, data, bytes, cudaMemcpyHostToDevice));
  return copy;
}
