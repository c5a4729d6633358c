__global__ void tiles(float* x) {  // shared-memory-size
  __shared__ float tile[50000];
  tile[threadIdx.x] = x[0];
  __syncthreads();
  x[1] = tile[blockIdx.x];
}
