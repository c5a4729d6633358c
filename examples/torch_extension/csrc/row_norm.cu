#include "row_norm.h"

#include <ATen/Dispatch.h>
#include <ATen/OpMathType.h>
#include <ATen/cuda/CUDAContextLight.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>

// One warp for each row.
template <typename scalar_t>
__global__ void row_norm_kernel(const scalar_t* matrix, scalar_t* norms, int64_t columns) {
  at::opmath_type<scalar_t> sum = 0;
  for (int64_t column = threadIdx.x; column < columns; column += 32) {
    const at::opmath_type<scalar_t> value = matrix[blockIdx.x * columns + column];
    sum += value * value;
  }
  __syncwarp();
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  if (threadIdx.x == 0) norms[blockIdx.x] = sqrt(sum);
}

at::Tensor row_norm_cuda(const at::Tensor& matrix) {
  const c10::cuda::CUDAGuard guard(matrix.device());
  const int64_t rows = matrix.size(0);
  TORCH_CHECK(rows <= at::cuda::getCurrentDeviceProperties()->maxGridSize[0], "row_norm: too many rows");
  at::Tensor norms = matrix.new_empty({rows});
  if (rows == 0) return norms;
  const cudaStream_t stream = at::cuda::getCurrentCUDAStream();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(matrix.scalar_type(), "row_norm", [&] {
    row_norm_kernel<<<rows, 32, 0, stream>>>(matrix.const_data_ptr<scalar_t>(), norms.mutable_data_ptr<scalar_t>(),
                                             matrix.size(1));
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return norms;
}
