#pragma once
#include <cuda_runtime.h>

__device__ int area();
cudaError_t made(int* value);
