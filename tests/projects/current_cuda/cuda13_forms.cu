#include <cuda.h>

#include "check.h"

extern "C" int count_edges(cudaGraph_t graph, void* memory);
static_assert(alignof(double4_16a) == 16 && alignof(ulonglong4_32a) == 32 && sizeof(long4_16a) == 32, "");

__global__ void widen(double4_32a* out) { *out = make_double4_32a(1, 2, 3, 4); }

int main() {
  double4_32a* wide;
  OK(cudaMallocManaged(&wide, sizeof *wide));
  OK(cudaMemAdvise(wide, sizeof *wide, cudaMemAdviseSetPreferredLocation, cudaMemLocation{cudaMemLocationTypeDevice, 0}));
  widen<<<1, 1>>>(wide);
  const cudaMemLocation host = {cudaMemLocationTypeHost, 0};
  OK(cudaMemPrefetchAsync(wide, sizeof *wide, host, 0));
  OK(cudaDeviceSynchronize());
  HOLDS(wide->w == 4);

  cudaGraph_t graph;
  cudaGraphNode_t first, second, found;
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphAddEmptyNode(&first, graph, nullptr, 0));
  OK(cudaGraphAddEmptyNode(&second, graph, nullptr, 0));
  cudaGraphEdgeData edge = {};
  OK(cudaGraphAddDependencies(graph, &first, &second, &edge, 1));
  HOLDS(count_edges(graph, wide) == 1);
  size_t count = 1;
  edge.type = 9;
  OK(cudaGraphNodeGetDependencies(second, &found, &edge, &count));
  HOLDS(count == 1 && found == first && edge.type == 0);
  OK(cuGraphRemoveDependencies(graph, &first, &second, nullptr, 1));
  OK(cuGraphNodeGetDependentNodes(first, nullptr, nullptr, &count));
  HOLDS(count == 0);
  edge.type = 9;
  HOLDS(cudaGraphAddDependencies(graph, &first, &second, &edge, 1) != cudaSuccess);

  cudaStream_t stream;
  cudaStreamCaptureStatus state;
  const cudaGraphNode_t* last;
  const cudaGraphEdgeData* edges;
  OK(cudaStreamCreate(&stream));
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  widen<<<1, 1, 0, stream>>>(wide);
  OK(cudaStreamGetCaptureInfo(stream, &state, nullptr, nullptr, &last, &edges, &count));
  HOLDS(state == cudaStreamCaptureStatusActive && count == 1 && edges[0].type == 0);
  found = last[0];
  OK(cudaStreamUpdateCaptureDependencies(stream, &found, nullptr, 1, cudaStreamSetCaptureDependencies));
  OK(cudaStreamEndCapture(stream, &graph));
}
