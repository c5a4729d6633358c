// A library caches the device's description, and picks its kernel and its tile by that.
#include <cstdio>
#include <vector>

template <int Arch> __global__ void sum(const int* in, int* out, int count) {
#if defined(__CUDA_ARCH__)
  if (__CUDA_ARCH__ < Arch) return;
#endif
  extern __shared__ int tile[];
  for (int i = threadIdx.x; i < count; i += blockDim.x) tile[i] = in[i % 4];
  __syncthreads();
  for (int i = threadIdx.x; i < count; i += blockDim.x) atomicAdd(out, tile[count - 1 - i]);
}

struct Gpus {
  std::vector<cudaDeviceProp> all;
  Gpus(decltype(&cudaGetDeviceProperties) describe) : all(1) { describe(&all[0], 0); }
  int level() const { return 100 * all[0].major + 10 * all[0].minor; }
};

int main() {
  const Gpus gpus(cudaGetDeviceProperties);
  cudaDeviceProp wish = {};
  wish.major = 6;
  int device = -1, *cells;
  const int chosen = cudaChooseDevice(&device, &wish);
  std::printf("chosen: %d %d\n", chosen, device);
  cudaMallocManaged(&cells, 5 * sizeof *cells);
  for (int i = 0; i < 5; ++i) cells[i] = i < 4;
  int deepest;
  cudaDeviceGetAttribute(&deepest, cudaDevAttrMaxGridDimZ, 0);
  std::printf("grid: %d %d %d\n", gpus.all[0].maxGridSize[0], gpus.all[0].maxGridSize[1], deepest);
  const auto kernel = gpus.level() >= 900 ? sum<900> : gpus.level() >= 750 ? sum<750> : sum<600>;
  const int bytes = gpus.all[0].sharedMemPerBlockOptin, count = bytes / sizeof(int);
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  kernel<<<1, gpus.all[0].maxThreadsPerBlock, bytes>>>(cells, cells + 4, count), cudaDeviceSynchronize();
  std::printf("summed all: %d, error %d\n", cells[4] == count, cudaGetLastError());
}
