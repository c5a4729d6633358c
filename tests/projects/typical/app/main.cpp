#include <cuda_runtime.h>

#include <cstdio>
#include <vector>

#include "field/solver.h"
#include "field/stencil.h"

int main() {
  std::printf("field %s, settings %d %d\n", FIELD_VERSION, field::settings(), field::scale_setting());
  if (!field::have_gpu()) return std::puts("no GPU") < 0;

  const std::vector<float> ones(64, 1);
  float *values, sum = 0;
  cudaMalloc(&values, 128 * sizeof(float));
  cudaMemcpy(values, ones.data(), 64 * sizeof(float), cudaMemcpyHostToDevice);
  if (field::smooth(values, values + 64, 64) != cudaSuccess) return 1;
  field::scale(values + 64, 64);
  if (field::sum_of_sizes(values + 64, 64, &sum) != CUBLAS_STATUS_SUCCESS) return 1;
  std::printf("sum %g\n", sum);
}
