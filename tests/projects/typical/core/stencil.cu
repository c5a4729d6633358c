#include <field/stencil.h>

#include "field/weights.cuh"

#if !defined(__CUDACC_RELAXED_CONSTEXPR__) || !defined(__CUDACC_EXTENDED_LAMBDA__)
#error "nvcc's options did not arrive"
#endif

namespace field {

__global__ void smooth_kernel(const float* in, float* out, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = weight(1) * (in[(i + count - 1) % count] + in[(i + 1) % count]) + weight(0) * in[i];
}

Status smooth(const float* in, float* out, int count, cudaStream_t stream) {
  smooth_kernel<<<(count + 63) / 64, 64, 0, stream>>>(in, out, count);
  return cudaStreamSynchronize(stream);
}

int settings() { return 10 * FIELD_FROM_VARIABLE + FIELD_FROM_EXPRESSION; }

}  // namespace field
