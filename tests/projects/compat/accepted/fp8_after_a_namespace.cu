// As CUB does, this namespace has one named like ROCm's own for FP8.
namespace library {
namespace internal {}
}
using namespace library;

#ifndef WITHOUT_NEWER_NAMES
#include <cuda_fp8.h>

__global__ void round_to_fp8(float* value) { *value = float(__nv_fp8_e4m3(*value)); }
#endif
