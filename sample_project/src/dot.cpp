#include <cublas_v2.h>

#include "stats/stats.h"

namespace stats {

float dot(const Samples& a, const Samples& b) {
  cublasHandle_t handle;
  if (cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("no BLAS handle");
  float result = 0.0f;
  const cublasStatus_t status = cublasSdot(handle, a.size(), a.data(), 1, b.data(), 1, &result);
  cublasDestroy(handle);
  if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("the dot product failed");
  return result;
}

}  // namespace stats
