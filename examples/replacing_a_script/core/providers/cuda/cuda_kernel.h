#pragma once
#include <cuda_runtime_api.h>

constexpr const char* kCudaProvider = "CUDAExecutionProvider";

struct CudaKernel {
  const char* name;
  cudaError_t (*run)(float* data, int count, cudaStream_t stream);
};

CudaKernel scale_kernel();
CudaKernel conv_kernel();
