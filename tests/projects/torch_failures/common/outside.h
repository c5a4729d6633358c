#pragma once
#include <cuda_runtime.h>

inline const char* outside() { return cudaGetErrorName(cudaErrorInvalidValue); }
