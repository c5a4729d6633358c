#include <cuda_fp16.h>

struct Half {
  __half bits;
  __device__ Half(__half given) : bits(given) {}
  __device__ operator __half() const { return bits; }
  __device__ operator float() const { return __half2float(bits); }
};

#ifdef __HIPCC__
__device__ Half __shfl_down(Half value, unsigned delta) { return __shfl_down(value.bits, delta); }

__global__ void shift(Half* values) {
  values[0] = __shfl_up(values[1], 1);
  values[1] = __shfl_xor(values[2], 1, 32);
  values[2] = __shfl_down(values[3], 1).bits;
}
#endif
