// A loop over the grid, launched with as many blocks as the device says that it takes.
#include <algorithm>
#include <cstdio>

__global__ void count_rows(int* rows) {
  if (threadIdx.x == 0 && blockIdx.y == gridDim.y - 1 && blockIdx.x == gridDim.x - 1) *rows = gridDim.y;
}

int main() {
  cudaDeviceProp card;
  int *rows, most;
  cudaGetDeviceProperties(&card, 0), cudaDeviceGetAttribute(&most, cudaDevAttrMaxGridDimZ, 0);
  std::printf("limits: %d %d %d, %d\n", card.maxGridSize[0], card.maxGridSize[1], card.maxGridSize[2], most);
  cudaMallocManaged(&rows, sizeof *rows);
  count_rows<<<dim3(1, std::min(100000, card.maxGridSize[1])), 1>>>(rows), cudaDeviceSynchronize();
  std::printf("rows: %d, error %d\n", *rows, cudaGetLastError());
  count_rows<<<0, 32>>>(rows);
  std::printf("no blocks: %d\n", cudaGetLastError());
  count_rows<<<1, 2048>>>(rows);
  std::printf("too many threads: %d\n", cudaGetLastError());
}
