#pragma once
#include <cublas_v2.h>

namespace field {

cublasStatus_t sum_of_sizes(const float* values, int count, float* result);
// Multiplies by the weight of the centre.
void scale(float* values, int count);
int scale_setting();

}  // namespace field
