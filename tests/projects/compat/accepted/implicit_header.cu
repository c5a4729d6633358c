// No include at all: nvcc supplies the runtime, the vector types and the mathematical functions.
__global__ void lengths(const float2* points, float* out, size_t count) {
  const size_t index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) out[index] = sqrtf(points[index].x) + fabs(points[index].y) + (clock() > 0) + (INT_MAX > count);
}

cudaError_t launch_lengths(const float2* points, float** out, size_t count) {
  cudaMalloc(out, count * sizeof(float));
  lengths<<<dim3(ceil(count / 64.0)), 64>>>(points, *out, count);
  return cudaGetLastError();
}
