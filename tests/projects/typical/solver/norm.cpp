#include "field/solver.h"

cublasStatus_t field::sum_of_sizes(const float* values, int count, float* result) {
  cublasHandle_t handle;
  cublasStatus_t status = cublasCreate(&handle);
  if (status != CUBLAS_STATUS_SUCCESS) return status;
  status = cublasSasum(handle, count, values, 1, result);
  cublasDestroy(handle);
  return status;
}
