#include <cuda_runtime.h>

__attribute__((visibility("default"))) cudaError_t read_in_library() {
  cudaStreamSynchronize(0);
  return cudaGetLastError();
}
