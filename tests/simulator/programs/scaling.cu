__constant__ int factor;

static __global__ void scale(int* value) { *value *= factor; }

void scale_in_library(int* value, int by) {
  cudaMemcpyToSymbol(factor, &by, sizeof by);
  scale<<<1, 1>>>(value);
}
