// The L2 cache is set aside for a table, through a stream, a launch and a graph's node.
#include <algorithm>
#include <cstdio>

#define SHOW(what, ...) std::printf("%s: %d\n", what, int(__VA_ARGS__))

__global__ void look_up(int* table) { table[0] += table[1]; }

int main() {
  cudaDeviceProp card;
  cudaGetDeviceProperties(&card, 0);
  int* table;
  cudaMallocManaged(&table, 4096), table[0] = 0, table[1] = 7;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  SHOW("set aside", cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, std::min(4096, card.persistingL2CacheMaxSize)));

  cudaStreamAttrValue wish = {}, got = {};
  wish.accessPolicyWindow.base_ptr = table, wish.accessPolicyWindow.num_bytes = 4096;
  wish.accessPolicyWindow.hitRatio = 1, wish.accessPolicyWindow.hitProp = cudaAccessPropertyPersisting;
  SHOW("stream", cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &wish));
  SHOW("asked", cudaStreamGetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &got));

  cudaLaunchAttribute attribute = {cudaLaunchAttributeAccessPolicyWindow};
  attribute.val.accessPolicyWindow = wish.accessPolicyWindow;
  const cudaLaunchConfig_t config = {1, 1, 0, stream, &attribute, 1};
  SHOW("launch", cudaLaunchKernelEx(&config, look_up, table));
  cudaStreamSynchronize(stream);

  void* arguments[] = {&table};
  cudaKernelNodeParams launch = {};
  launch.func = (void*)look_up, launch.gridDim = launch.blockDim = 1, launch.kernelParams = arguments;
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaKernelNodeAttrValue window;
  window.accessPolicyWindow = wish.accessPolicyWindow;
  cudaGraphCreate(&graph, 0), cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
  SHOW("node", cudaGraphKernelNodeSetAttribute(node, cudaKernelNodeAttributeAccessPolicyWindow, &window));

  SHOW("carve-out", cudaFuncSetAttribute(look_up, cudaFuncAttributePreferredSharedMemoryCarveout, 25));
  SHOW("result", table[0]);
  SHOW("last error", cudaGetLastError());
}
