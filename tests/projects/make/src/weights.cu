#ifdef __CUDA_ARCH__
#include "weight.h"
#else
#define WEIGHT 0
#endif

__device__ int weighted(int value) { return WEIGHT * value; }
