#include <cuda_runtime_api.h>

int capability_in_c(void) {
  struct cudaDeviceProp card;
  cudaGetDeviceProperties(&card, 0);
  return card.major * 10 + card.minor;
}
