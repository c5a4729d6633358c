// Launches that are too large for AMD, described by a configuration or as a graph's general node.
#include <cstdio>

__global__ void mark(int* seen) {
  extern __shared__ int tile[];
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *seen = 1;
}
__global__ void staged(int* seen) {
  extern __shared__ int tile[];
  tile[threadIdx.x] = 1, *seen = tile[0];
}

int* seen;

void show(const char* what) {
  cudaDeviceSynchronize();
  std::printf("%s: failed %d, ran %d\n", what, cudaGetLastError() != cudaSuccess, *seen);
  *seen = 0;
}

int main(int one, char**) {
  cudaMallocManaged(&seen, sizeof *seen), *seen = 0;
  const size_t cells = size_t(one) << 32;
  cudaLaunchConfig_t config = {};
  config.gridDim = dim3((cells + 255) / 256), config.blockDim = dim3(256);
  cudaLaunchKernelEx(&config, mark, seen), show("configuration");

  void* arguments[] = {&seen};
  cudaFuncSetAttribute(staged, cudaFuncAttributeMaxDynamicSharedMemorySize, one * 100000);
  cudaLaunchCooperativeKernel((void*)staged, 1, 32, arguments, one * 70000), show("cooperative");

  cudaGraphNodeParams launch = {cudaGraphNodeTypeKernel};
  launch.kernel.func = (void*)mark, launch.kernel.kernelParams = arguments;
  launch.kernel.gridDim = dim3(cells / 512), launch.kernel.blockDim = dim3(512);
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphExec_t instance;
  cudaGraphCreate(&graph, 0);
#if CUDART_VERSION >= 13000
  const cudaError_t added = cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &launch);
#else
  const cudaError_t added = cudaGraphAddNode(&node, graph, nullptr, 0, &launch);
#endif
  if (added == cudaSuccess) cudaGraphInstantiate(&instance, graph, 0), cudaGraphLaunch(instance, 0);
  show("general node");
}
