// Launches that NVIDIA makes and AMD cannot. The sizes come from the command line's length, so only a run shows them.
#include <cstdio>

__global__ void mark_last(int* seen) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *seen = 1;
}
__global__ void through_tile(int* seen) {
  extern __shared__ int tile[];
  tile[threadIdx.x] = 1;
  *seen = tile[0];
}
template <int Words> __global__ void through_both(int* seen) {
  __shared__ volatile int fixed[Words];
  extern __shared__ int tile[];
  fixed[*seen] = tile[threadIdx.x] = 1;
  *seen = fixed[0] * tile[0];
}

void show(const char* what, int* seen) {
  cudaDeviceSynchronize();
  std::printf("%s: failed %d, ran %d\n", what, cudaGetLastError() != cudaSuccess, *seen);
  *seen = 0;
}

int main(int one, char**) {
  int* seen;
  cudaMallocManaged(&seen, sizeof *seen);
  *seen = 0;
  const unsigned blocks = one << 23, kibibyte = one << 10;
  for (int round = 0; round < 5; ++round) mark_last<<<blocks, 1024>>>(seen);
  show("grid", seen);

  void* arguments[] = {&seen};
  cudaKernelNodeParams launch = {};
  launch.func = (void*)mark_last, launch.gridDim = blocks + 1, launch.blockDim = 512, launch.kernelParams = arguments;
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphExec_t instance;
  cudaGraphCreate(&graph, 0);
  if (cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch) == cudaSuccess)
    cudaGraphInstantiate(&instance, graph, 0), cudaGraphLaunch(instance, 0);
  show("graph", seen);

  cudaFuncSetAttribute(through_tile, cudaFuncAttributeMaxDynamicSharedMemorySize, 96 * kibibyte);
  through_tile<<<1, 1, 96 * kibibyte>>>(seen), show("dynamic", seen);
  cudaFuncSetAttribute(through_both<8192>, cudaFuncAttributeMaxDynamicSharedMemorySize, 32 * kibibyte);
  through_both<8192><<<1, 1, 32 * kibibyte>>>(seen), show("exactly 64 KiB", seen);
  cudaFuncSetAttribute(through_both<8192>, cudaFuncAttributeMaxDynamicSharedMemorySize, 40 * kibibyte);
  cudaLaunchKernel(through_both<8192>, 1, 1, arguments, 40 * kibibyte), show("static and dynamic", seen);
}
