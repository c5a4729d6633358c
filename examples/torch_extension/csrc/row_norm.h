#pragma once
#include <ATen/core/Tensor.h>

// `matrix` is contiguous and has two dimensions.
at::Tensor row_norm_cuda(const at::Tensor& matrix);
