// Translated code reads the emulated capability, and code that was written for HIP reads AMD's.
#include <cuda_runtime.h>

#include <cstdio>

int in_hip_file(), in_override();

int main() {
  cudaDeviceProp card;
  cudaGetDeviceProperties(&card, 0);
  std::printf("translated %d\n", card.major);
#ifdef __HIP_PLATFORM_AMD__
  int asked;
  hipDeviceGetAttribute(&asked, hipDeviceAttributeComputeCapabilityMajor, 0);
  std::printf("branch %d %d\n", card.major, asked);
#endif
  std::printf("hip file %d\noverride %d\n", in_hip_file(), in_override());
}
