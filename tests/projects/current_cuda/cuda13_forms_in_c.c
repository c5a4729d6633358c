#include <cuda.h>
#include <cuda_runtime_api.h>

#include "check.h"

int count_edges(cudaGraph_t graph, void* memory) {
  const struct cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
  size_t count;
  OK(cudaMemAdvise(memory, 8, cudaMemAdviseSetAccessedBy, device));
  OK(cudaMemPrefetchAsync(memory, 8, (struct cudaMemLocation){cudaMemLocationTypeDevice, 0}, 0, 0));
  OK(cudaGraphGetEdges(graph, NULL, NULL, NULL, &count));
  return (int)count;
}

CUresult make_context(CUcontext* context) {
  CUctxCreateParams wishes = {0};
  return cuCtxCreate(context, &wishes, 0, 0);
}
