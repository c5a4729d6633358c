#pragma once
#include <cuda_runtime_api.h>

int flags();
cudaError_t made();
