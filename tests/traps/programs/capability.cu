// Each way to read the compute capability agrees with __CUDA_ARCH__, so the kernel that the host picks has a body.
#include <cuda.h>

#include <cstdio>

extern "C" int capability_in_c(void);

__global__ void built_for(int* arch) {
#ifdef __CUDA_ARCH__
  *arch = __CUDA_ARCH__ / 10;
#endif
}
__global__ void scale_new(int* x) {
#if __CUDA_ARCH__ >= 800
  *x *= 3;
#endif
}
__global__ void scale_old(int* x) { *x *= 3; }

#define SM(card) ((card).major * 10 + (card).minor)
template <cudaDeviceAttr Which> int attribute() {
  int value = 0;
  cudaDeviceGetAttribute(&value, Which, 0);
  return value;
}

int main() {
  int *x, major, minor;
  cudaMallocManaged(&x, sizeof *x);
  built_for<<<1, 1>>>(x), cudaDeviceSynchronize();
  const int arch = *x;

  cudaDeviceProp card;
  cudaGetDeviceProperties(&card, 0);
  std::printf("properties %d\n", SM(card) == arch);
  major = attribute<cudaDevAttrComputeCapabilityMajor>(), minor = attribute<cudaDevAttrComputeCapabilityMinor>();
  std::printf("attributes %d\n", major * 10 + minor == arch);
  cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0);
  cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0);
  std::printf("driver's attributes %d\n", major * 10 + minor == arch);
  cuDeviceComputeCapability(&major, &minor, 0);
  std::printf("driver's call %d\n", major * 10 + minor == arch);
  cudaFuncAttributes kernel;
  cudaFuncGetAttributes(&kernel, built_for);
  std::printf("kernel %d %d\n", kernel.ptxVersion == arch, kernel.binaryVersion == arch);
  std::printf("C %d\n", capability_in_c() == arch);

  *x = 14;
  (card.major >= 8 ? scale_new : scale_old)<<<1, 1>>>(x), cudaDeviceSynchronize();
  std::printf("scaled %d\n", *x);
}
