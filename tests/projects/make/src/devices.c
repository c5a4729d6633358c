#include <cuda_runtime_api.h>

int device_count(void) {
  int new = 0;  // This is C, not C++.
  return cudaGetDeviceCount(&new) == cudaSuccess ? new : 0;
}
