#pragma once
#include <c10/cuda/CUDAStream.h>

#define FACTOR 2

int factor_of_kernel();
void scale(float* values, cudaStream_t stream);
