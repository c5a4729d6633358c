// The forms that CUDA 13 gave to some calls, beside CUDA 12's, which are HIP's.
#ifndef HIPIFY_RUNTIME_CUDA13_H
#define HIPIFY_RUNTIME_CUDA13_H

#include <hipify/answers/all.h>

#ifdef __cplusplus
#define HIPIFY_DEFAULT(value) = value
#else
#define HIPIFY_DEFAULT(value)
#endif

// Memory is moved to a location instead of a device. All of the host's memory is one place to HIP.
#define hipifyMemLocationTypeHost ((hipMemLocationType)2)
#define hipifyMemLocationTypeHostNuma ((hipMemLocationType)3)
#define hipifyMemLocationTypeHostNumaCurrent ((hipMemLocationType)4)

static inline int hipifyDeviceAt(hipMemLocation location) {
  int type;  // An older enumeration has no room for the host's kinds.
  __builtin_memcpy(&type, &location.type, sizeof type);
  if (type == hipMemLocationTypeDevice) return location.id;
  return type >= 2 && type <= 4 ? hipCpuDeviceId : hipInvalidDeviceId;
}
static inline hipError_t hipify13_hipMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                               hipMemLocation location) {
  const int is_placed = advice != hipMemAdviseSetReadMostly && advice != hipMemAdviseUnsetReadMostly &&
                        advice != hipMemAdviseUnsetPreferredLocation;
  return hipMemAdvise(memory, bytes, advice, is_placed ? hipifyDeviceAt(location) : 0);
}
static inline hipError_t hipify13_hipMemPrefetchAsync(const void* memory, size_t bytes, hipMemLocation location,
                                                      unsigned flags, hipStream_t stream HIPIFY_DEFAULT(0)) {
  if (flags) return hipifyFail(hipErrorInvalidValue);
  return hipMemPrefetchAsync(memory, bytes, hipifyDeviceAt(location), stream);
}

// A graph's edges have data. HIP's edges are all of the default kind, whose data is zero.
typedef struct hipifyGraphEdgeData {
  unsigned char from_port, to_port, type, reserved[5];
} hipifyGraphEdgeData;

static inline hipError_t hipifyCheckEdges(const void* edges, size_t count) {
  size_t at;
  for (at = 0; edges && at < count * sizeof(hipifyGraphEdgeData); ++at)
    if (((const char*)edges)[at]) {
      HIPIFY_TELL("a graph's edge has a port or a type, and HIP has only the default kind. Pass no edge data.");
      return hipifyFail(hipErrorNotSupported);
    }
  return hipSuccess;
}
static inline hipError_t hipifyFillEdges(hipError_t status, void* edges, const size_t* count) {
  if (status == hipSuccess && edges) __builtin_memset(edges, 0, *count * sizeof(hipifyGraphEdgeData));
  return status;
}

#define HIPIFY_TAKING_EDGES(name, parameters, ...)            \
  static inline hipError_t hipify13_##name parameters {       \
    const hipError_t status = hipifyCheckEdges(edges, count); \
    return status == hipSuccess ? name(__VA_ARGS__) : status; \
  }
#define HIPIFY_GIVING_EDGES(name, parameters, ...) \
  static inline hipError_t hipify13_##name parameters { return hipifyFillEdges(name(__VA_ARGS__), edges, count); }
HIPIFY_TAKING_EDGES(hipGraphAddDependencies,
                    (hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, const void* edges,
                     size_t count),
                    graph, from, to, count)
HIPIFY_TAKING_EDGES(hipGraphRemoveDependencies,
                    (hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, const void* edges,
                     size_t count),
                    graph, from, to, count)
HIPIFY_TAKING_EDGES(hipStreamUpdateCaptureDependencies,
                    (hipStream_t stream, hipGraphNode_t* nodes, const void* edges, size_t count, unsigned flags),
                    stream, nodes, count, flags)
HIPIFY_GIVING_EDGES(hipGraphGetEdges,
                    (hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, void* edges, size_t* count), graph,
                    from, to, count)
HIPIFY_GIVING_EDGES(hipGraphNodeGetDependencies,
                    (hipGraphNode_t node, hipGraphNode_t* nodes, void* edges, size_t* count), node, nodes, count)
HIPIFY_GIVING_EDGES(hipGraphNodeGetDependentNodes,
                    (hipGraphNode_t node, hipGraphNode_t* nodes, void* edges, size_t* count), node, nodes, count)
#if HIP_VERSION >= 60400000
HIPIFY_TAKING_EDGES(hipGraphAddNode,
                    (hipGraphNode_t * node, hipGraph_t graph, const hipGraphNode_t* after, const void* edges,
                     size_t count, hipGraphNodeParams* parameters),
                    node, graph, after, count, parameters)
#endif
#undef HIPIFY_TAKING_EDGES
#undef HIPIFY_GIVING_EDGES

// `edges` is the address of a pointer to edge data, and `id` that of either API's type of 64 bits.
static inline hipError_t hipify13_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* state, void* id,
                                                          hipGraph_t* graph, const hipGraphNode_t** nodes, void* edges,
                                                          size_t* count) {
  static const hipifyGraphEdgeData plain[256] = {{0, 0, 0, {0}}};
  const void* first = plain;
  size_t found = 0;
  const hipError_t status =
      hipStreamGetCaptureInfo_v2(stream, state, (unsigned long long*)id, graph, nodes, nodes ? &found : count);
  if (nodes && count) *count = found;
  if (status != hipSuccess || !edges) return status;
  __builtin_memcpy(edges, &first, sizeof first);
  if (found <= sizeof plain / sizeof *plain) return hipSuccess;
  HIPIFY_TELL("cudaStreamGetCaptureInfo cannot give the data of %zu edges. Ask for none; it is all zero.", found);
  return hipifyFail(hipErrorNotSupported);
}
static inline hipError_t hipify_hipDrvStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* state, void* id,
                                                           hipGraph_t* graph, const hipGraphNode_t** nodes,
                                                           size_t* count) {
  return hipify13_hipStreamGetCaptureInfo(stream, state, id, graph, nodes, NULL, count);
}

typedef struct hipifyCtxCreateParams {
  void* execAffinityParams;
  int numExecAffinityParams;
  void* cigParams;
} hipifyCtxCreateParams;

static inline hipError_t hipify13_hipCtxCreate(hipCtx_t* context, const hipifyCtxCreateParams* wishes, unsigned flags,
                                               hipDevice_t device) {
  if (wishes && (wishes->numExecAffinityParams || wishes->cigParams)) {
    HIPIFY_TELL("cuCtxCreate cannot limit a context to a part of an AMD GPU, or share it with graphics.");
    return hipifyFail(hipErrorNotSupported);
  }
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return hipCtxCreate(context, flags, device);
#pragma GCC diagnostic pop
}

// Copies in batches no longer say which one failed.
#if HIP_VERSION >= 70200000
static inline hipError_t hipify13_hipMemcpyBatchAsync(void* const* to, const void* const* from, const size_t* bytes,
                                                      size_t count, hipMemcpyAttributes* attributes, size_t* starts,
                                                      size_t kinds, hipStream_t stream) {
  size_t failed;
  return hipMemcpyBatchAsync((void**)to, (void**)from, (size_t*)bytes, count, attributes, starts, kinds, &failed,
                             stream);
}
static inline hipError_t hipify13_hipMemcpy3DBatchAsync(size_t count, struct hipMemcpy3DBatchOp* copies,
                                                        unsigned long long flags, hipStream_t stream) {
  size_t failed;
  return hipMemcpy3DBatchAsync(count, copies, &failed, flags, stream);
}
#endif

#undef HIPIFY_DEFAULT

#include <hipify/runtime/cuda13_choice.h>

#endif
