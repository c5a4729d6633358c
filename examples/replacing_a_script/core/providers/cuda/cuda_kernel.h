#pragma once
#include <cuda_runtime_api.h>

#include "devices.h"

#define CUDA_BLOCK_SIZE 256

namespace cuda {

constexpr const char* kCudaProvider = "CUDAProvider";
constexpr Device kDevice = kCudaDevice;

struct CudaKernel {
  const char* name;
  cudaError_t (*run)(float* data, int count, cudaStream_t stream);
};

CudaKernel scale_kernel();
CudaKernel conv_kernel();

}  // namespace cuda
