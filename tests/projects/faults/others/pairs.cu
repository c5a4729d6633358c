#define __CUDA_NO_HALF2_OPERATORS__
#include <cuda_fp16.h>
__device__ inline __half2 operator+(const __half2& a, const __half2& b) { return __hadd2(b, a); }  // half-operators
#error the end  // error-directive
#include "nowhere.h"  // missing-header
