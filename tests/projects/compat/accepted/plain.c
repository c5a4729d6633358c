#include <cuda_runtime_api.h>

static void CUDART_CB done(void* flag) { *(int*)flag = CUDART_VERSION; }

int pin(void** buffer, struct cudaDeviceProp* properties) {
  enum cudaMemcpyKind kind = cudaMemcpyHostToDevice;
  cudaMallocHost(buffer, 4), cudaLaunchHostFunc(0, done, *buffer), cudaMemcpy(*buffer, buffer, 4, kind);
  return cudaGetDeviceProperties(properties, 0) == cudaSuccess ? properties->warpSize : 0;
}
