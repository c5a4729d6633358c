// Chooses between a call's forms of CUDA 12 and 13. Where the number of arguments tells, a macro does it:
// unlike an overload it works in C, and leaves `decltype(cuCtxCreate)` and the function's address alone.
#ifndef HIPIFY_RUNTIME_CUDA13_CHOICE_H
#define HIPIFY_RUNTIME_CUDA13_CHOICE_H

// Each gives `more` if there are more arguments than its number says, and else `fewer`.
#define HIPIFY_OVER_3(fewer, more, ...) \
  HIPIFY_TENTH(__VA_ARGS__, more, more, more, more, more, more, fewer, fewer, fewer, )
#define HIPIFY_OVER_4(fewer, more, ...) \
  HIPIFY_TENTH(__VA_ARGS__, more, more, more, more, more, fewer, fewer, fewer, fewer, )
#define HIPIFY_OVER_5(fewer, more, ...) \
  HIPIFY_TENTH(__VA_ARGS__, more, more, more, more, fewer, fewer, fewer, fewer, fewer, )
#define HIPIFY_OVER_6(fewer, more, ...) \
  HIPIFY_TENTH(__VA_ARGS__, more, more, more, fewer, fewer, fewer, fewer, fewer, fewer, )
#define HIPIFY_OVER_8(fewer, more, ...) \
  HIPIFY_TENTH(__VA_ARGS__, more, fewer, fewer, fewer, fewer, fewer, fewer, fewer, fewer, )
#define HIPIFY_TENTH(a, b, c, d, e, f, g, h, i, tenth, ...) tenth
#define HIPIFY_GREW(over, name, ...) HIPIFY_OVER_##over(name, hipify13_##name, __VA_ARGS__)(__VA_ARGS__)
#define HIPIFY_SHRANK(over, name, ...) HIPIFY_OVER_##over(hipify13_##name, name, __VA_ARGS__)(__VA_ARGS__)

#define hipCtxCreate(...) HIPIFY_GREW(3, hipCtxCreate, __VA_ARGS__)
#define hipGraphAddDependencies(...) HIPIFY_GREW(4, hipGraphAddDependencies, __VA_ARGS__)
#define hipGraphRemoveDependencies(...) HIPIFY_GREW(4, hipGraphRemoveDependencies, __VA_ARGS__)
#define hipGraphGetEdges(...) HIPIFY_GREW(4, hipGraphGetEdges, __VA_ARGS__)
#define hipGraphNodeGetDependencies(...) HIPIFY_GREW(3, hipGraphNodeGetDependencies, __VA_ARGS__)
#define hipGraphNodeGetDependentNodes(...) HIPIFY_GREW(3, hipGraphNodeGetDependentNodes, __VA_ARGS__)
#define hipStreamUpdateCaptureDependencies(...) HIPIFY_GREW(4, hipStreamUpdateCaptureDependencies, __VA_ARGS__)
#define hipify_hipStreamGetCaptureInfo(...) \
  HIPIFY_OVER_6(hipify_hipStreamGetCaptureInfo, hipify13_hipStreamGetCaptureInfo, __VA_ARGS__)(__VA_ARGS__)
#define hipify_hipDrvStreamGetCaptureInfo(...) \
  HIPIFY_OVER_6(hipify_hipDrvStreamGetCaptureInfo, hipify13_hipStreamGetCaptureInfo, __VA_ARGS__)(__VA_ARGS__)
#if HIP_VERSION >= 60400000
#define hipGraphAddNode(...) HIPIFY_GREW(5, hipGraphAddNode, __VA_ARGS__)
#endif
#if HIP_VERSION >= 70200000
#define hipMemcpyBatchAsync(...) HIPIFY_SHRANK(8, hipMemcpyBatchAsync, __VA_ARGS__)
#define hipMemcpy3DBatchAsync(...) HIPIFY_SHRANK(4, hipMemcpy3DBatchAsync, __VA_ARGS__)
#endif

#ifdef __cplusplus
extern "C++" {
#include <hipify/common/tools.h>

HIPIFY_YIELDING hipError_t hipMemAdvise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                        hipMemLocation location) {
  return hipify13_hipMemAdvise(memory, bytes, advice, location);
}
HIPIFY_YIELDING hipError_t hipMemPrefetchAsync(const void* memory, size_t bytes, hipMemLocation location,
                                               unsigned flags, hipStream_t stream = 0) {
  return hipify13_hipMemPrefetchAsync(memory, bytes, location, flags, stream);
}
// CUDA 13's form without its flags has as many arguments as CUDA 12's.
HIPIFY_YIELDING hipError_t(hipStreamUpdateCaptureDependencies)(hipStream_t stream, hipGraphNode_t* nodes,
                                                               const void* edges, size_t count) {
  return hipify13_hipStreamUpdateCaptureDependencies(stream, nodes, edges, count, 0);
}
}
#else
#define hipMemPrefetchAsync(...) HIPIFY_GREW(4, hipMemPrefetchAsync, __VA_ARGS__)
#define hipMemAdvise(memory, bytes, advice, ...)                                                         \
  (__extension__ _Generic((__VA_ARGS__), hipMemLocation: hipify13_hipMemAdvise, default: hipMemAdvise))( \
      memory, bytes, advice, __VA_ARGS__)
#endif

#endif
