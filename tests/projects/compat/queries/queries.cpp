// Prints what the host is told about the runtime and the device.
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>

#if defined(__CUDACC__) || defined(__NVCC__) || defined(__CUDA_ARCH__)
#error "a host unit is taken for nvcc's"
#endif

static int attribute(CUdevice_attribute which) {
  int value = -1;
  return cuDeviceGetAttribute(&value, which, 0) == CUDA_SUCCESS ? value : -1;
}

int main() {
  int runtime, lanes;
  cudaDeviceProp properties;
  cudaRuntimeGetVersion(&runtime);
  cudaGetDeviceProperties(&properties, 0);
  cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0);
  std::printf("versions %d %d %d\n", runtime, CUDART_VERSION, CUDA_VERSION);
  std::printf("lanes %d %d %d\n", properties.warpSize, lanes, attribute(CU_DEVICE_ATTRIBUTE_WARP_SIZE));
  std::printf("threads %d\n", attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK));
  std::printf("clusters %d\n", attribute(CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH));
#ifdef WITH_LAYERS
  std::printf("layers %d\n", attribute(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS));
#endif
}
