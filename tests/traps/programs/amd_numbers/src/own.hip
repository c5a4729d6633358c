#include <hip/hip_runtime.h>

int in_hip_file() {
  hipDeviceProp_t card;
  return hipGetDeviceProperties(&card, 0) == hipSuccess ? card.major : -1;
}
