#include <cuda_runtime_api.h>
#include <torch/csrc/utils/pybind.h>

#include "row_norm.h"

static at::Tensor row_norm(const at::Tensor& matrix) {
  TORCH_CHECK(matrix.dim() == 2, "row_norm takes a matrix, but the tensor has ", matrix.dim(), " dimensions");
  return matrix.is_cuda() ? row_norm_cuda(matrix.contiguous()) : matrix.square().sum(1).sqrt();
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
  module.def("row_norm", &row_norm, "The Euclidean norm of each row.");
  module.def("cuda_version", [] { return CUDART_VERSION; }, "The CUDA version that the code was compiled for.");
}
