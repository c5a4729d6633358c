// Calls of the runtime and driver APIs whose HIP equivalents take other parameters, and constants that HIP lacks.
#ifndef HIPIFY_RUNTIME_ADAPTERS_H
#define HIPIFY_RUNTIME_ADAPTERS_H

#ifdef __cplusplus
#define HIPIFY_DEFAULT(value) = value
#else
#define HIPIFY_DEFAULT(value)
#endif

// Percentages of the cache, which HIP accepts and ignores.
enum hipifySharedCarveout {
  hipifySharedmemCarveoutDefault = -1,
  hipifySharedmemCarveoutMaxL1 = 0,
  hipifySharedmemCarveoutMaxShared = 100
};

// A wish that changes no result, and that HIP ignores.
typedef enum hipifyMemAllocationCompType {
  hipifyMemAllocationCompNone = 0,
  hipifyMemAllocationCompGeneric = 1
} hipifyMemAllocationCompType;

typedef struct hipifyGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;
} hipifyGraphExecUpdateResultInfo;

static inline hipError_t hipify_hipGraphInstantiate(hipGraphExec_t* instance, hipGraph_t graph,
                                                    unsigned long long flags HIPIFY_DEFAULT(0)) {
  return hipGraphInstantiateWithFlags(instance, graph, flags);
}

static inline hipError_t hipify_hipGraphExecUpdate(hipGraphExec_t instance, hipGraph_t graph,
                                                   hipifyGraphExecUpdateResultInfo* info) {
  info->errorNode = info->errorFromNode = NULL;
  return hipGraphExecUpdate(instance, graph, &info->errorNode, &info->result);
}

static inline hipError_t hipify_hipGraphExecMemcpyNodeSetParams(hipGraphExec_t instance, hipGraphNode_t node,
                                                                const hipMemcpy3DParms* parameters) {
  return hipGraphExecMemcpyNodeSetParams(instance, node, (hipMemcpy3DParms*)parameters);
}

#if HIP_VERSION >= 60400000
// The driver API's integer of 64 bits is another type than HIP's.
static inline hipError_t hipify_hipDrvGraphExecGetFlags(hipGraphExec_t instance, __UINT64_TYPE__* flags) {
  return hipGraphExecGetFlags(instance, (unsigned long long*)flags);
}
#endif

#if HIP_VERSION >= 70100000
static inline hipError_t hipify_hipMemcpy3DPeer(const hipMemcpy3DPeerParms* parameters) {
  return hipMemcpy3DPeer((hipMemcpy3DPeerParms*)parameters);
}
static inline hipError_t hipify_hipMemcpy3DPeerAsync(const hipMemcpy3DPeerParms* parameters,
                                                     hipStream_t stream HIPIFY_DEFAULT(0)) {
  return hipMemcpy3DPeerAsync((hipMemcpy3DPeerParms*)parameters, stream);
}
#endif

static inline hipError_t hipify_hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                                        unsigned long long* id HIPIFY_DEFAULT(0),
                                                        hipGraph_t* graph HIPIFY_DEFAULT(0),
                                                        const hipGraphNode_t** dependencies HIPIFY_DEFAULT(0),
                                                        size_t* count HIPIFY_DEFAULT(0)) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

static inline hipError_t hipify_hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                                           size_t shared, hipStream_t stream) {
  if (shared != (unsigned)shared) return hipifyFail(hipErrorInvalidValue);
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments, (unsigned)shared, stream);
}

static inline hipError_t hipify_hipMemcpyHtoD(hipDeviceptr_t to, const void* from, size_t bytes) {
  return hipMemcpyHtoD(to, (void*)from, bytes);
}
static inline hipError_t hipify_hipMemcpyHtoDAsync(hipDeviceptr_t to, const void* from, size_t bytes,
                                                   hipStream_t stream) {
  return hipMemcpyHtoDAsync(to, (void*)from, bytes, stream);
}
static inline hipError_t hipify_hipMemcpy(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyDefault);
}
static inline hipError_t hipify_hipMemcpyAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                                               hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
}

#ifdef __cplusplus
extern "C++" {
// The forms of CUDA 11, which CUDA 12 keeps as overloads.
static inline hipError_t hipify_hipGraphInstantiate(hipGraphExec_t* instance, hipGraph_t graph, hipGraphNode_t* culprit,
                                                    char* log, size_t bytes) {
  return hipGraphInstantiate(instance, graph, culprit, log, bytes);
}
static inline hipError_t hipify_hipGraphExecUpdate(hipGraphExec_t instance, hipGraph_t graph, hipGraphNode_t* culprit,
                                                   hipGraphExecUpdateResult* result) {
  return hipGraphExecUpdate(instance, graph, culprit, result);
}
}
#elif !defined(hipHostMalloc)
// cudaMallocHost has no flags, and C has no default arguments.
#define HIPIFY_HOST_MALLOC(pointer, bytes, flags, ...) (hipHostMalloc)(pointer, bytes, flags)
#define hipHostMalloc(...) HIPIFY_HOST_MALLOC(__VA_ARGS__, hipHostMallocDefault, 0)
#endif

#ifndef __cplusplus
// The driver's CUlimit is a typedef, and its waits have no mask.
typedef enum hipLimit_t hipLimit_t;
#define HIPIFY_WAIT(function, stream, address, value, flags, mask, ...) (function)(stream, address, value, flags, mask)
#define hipStreamWaitValue32(...) HIPIFY_WAIT(hipStreamWaitValue32, __VA_ARGS__, ~0u, 0)
#define hipStreamWaitValue64(...) HIPIFY_WAIT(hipStreamWaitValue64, __VA_ARGS__, ~0ull, 0)
#endif

// For the entry points before ROCm 7.
enum { hipifyEnableDefault, hipifyEnableLegacyStream, hipifyEnablePerThreadDefaultStream };

#undef HIPIFY_DEFAULT

#endif
