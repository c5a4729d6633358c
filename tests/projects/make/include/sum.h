#pragma once
#include <cuda_runtime.h>

cudaError_t weighted_lanes(int* result, cudaStream_t stream);
extern "C" int device_count(void);
