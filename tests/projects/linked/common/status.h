#pragma once
#include <cuda_runtime_api.h>

struct Status {
  cudaError_t code;
};
