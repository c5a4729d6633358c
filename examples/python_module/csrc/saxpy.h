#pragma once
#include <cuda_runtime.h>

#include <cstddef>

// y = a * x + y, for arrays on the host.
cudaError_t saxpy(float a, const float* x, float* y, std::size_t count);
