#include <cuda_runtime_api.h>

void fail_in_c(void) {
  int device;
  cudaSetDevice(99);
  cudaGetDevice(&device);
}
