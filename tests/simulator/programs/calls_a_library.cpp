#include <cuda_runtime.h>
#include <curand.h>

int main() {
  float* numbers;
  curandGenerator_t generator;
  cudaMalloc(&numbers, 64 * sizeof(float));
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  return curandGenerateUniform(generator, numbers, 64);
}
