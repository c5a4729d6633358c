// The C++ overloads and default arguments of CUDA's runtime. They are templates, and take their arguments by
// conversion where they can, so that they lose to any that a newer ROCm declares.
#ifndef HIPIFY_RUNTIME_OVERLOADS_H
#define HIPIFY_RUNTIME_OVERLOADS_H

#include <hipify/common/tools.h>

namespace hipify {
// An operand of a sum that may be a CUdeviceptr, which is a void pointer in HIP. Any other is passed on.
HIPIFY_HOST_DEVICE char*& in_bytes(void*& address) { return reinterpret_cast<char*&>(address); }
HIPIFY_HOST_DEVICE char* in_bytes(void* const& address) { return static_cast<char*>(address); }
HIPIFY_HOST_DEVICE char* in_bytes(void*&& address) { return static_cast<char*>(address); }
template <class T>
HIPIFY_HOST_DEVICE T&& in_bytes(T&& other) {
  return static_cast<T&&>(other);
}

// A kernel that is passed without a cast.
struct Kernel {
  template <class... Parameters>
  Kernel(void (*kernel)(Parameters...)) : address(reinterpret_cast<const void*>(kernel)) {}
  Kernel(const void* kernel) : address(kernel) {}
  const void* address;
};

// The address of a pointer to anything.
struct Receiver {
  template <class T>
  Receiver(T** pointer) : address((void**)pointer) {}
  void** address;
};

// A variable that is passed by name. A void pointer already holds a symbol's address.
template <class T>
using IfSymbol = If<!std::is_void<Same<typename std::remove_pointer<T>::type>>::value, hipError_t>;
}  // namespace hipify

// Takes CUresult's place in an overload that would otherwise be the same as the one for cudaError_t.
struct hipifyDriverResult {
  constexpr hipifyDriverResult(hipError_t result = hipSuccess) : value(result) {}
  constexpr operator hipError_t() const { return value; }
  hipError_t value;
};

HIPIFY_YIELDING hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, ::hipify::Kernel kernel) {
  return hipFuncGetAttributes(attributes, kernel.address);
}
HIPIFY_YIELDING hipError_t hipFuncSetAttribute(::hipify::Kernel kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute(kernel.address, attribute, value);
}
HIPIFY_YIELDING hipError_t hipFuncSetCacheConfig(::hipify::Kernel kernel, hipFuncCache_t config) {
  return hipFuncSetCacheConfig(kernel.address, config);
}
HIPIFY_YIELDING hipError_t hipFuncSetSharedMemConfig(::hipify::Kernel kernel, hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig(kernel.address, config);
}
HIPIFY_YIELDING hipError_t hipLaunchKernel(::hipify::Kernel kernel, dim3 grid, dim3 block, void** arguments,
                                           size_t shared = 0, hipStream_t stream = 0) {
  return hipLaunchKernel(kernel.address, grid, block, arguments, shared, stream);
}
HIPIFY_YIELDING hipError_t hipify_hipLaunchCooperativeKernel(::hipify::Kernel kernel, dim3 grid, dim3 block,
                                                             void** arguments, size_t shared = 0,
                                                             hipStream_t stream = 0) {
  return hipify_hipLaunchCooperativeKernel(kernel.address, grid, block, arguments, shared, stream);
}

HIPIFY_YIELDING hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}
HIPIFY_YIELDING hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event) {
  return hipStreamWaitEvent(stream, event, 0);
}
HIPIFY_YIELDING hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* instance, hipGraph_t graph) {
  return hipGraphInstantiateWithFlags(instance, graph, 0);
}
HIPIFY_YIELDING hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* semaphores,
                                                            const hipExternalSemaphoreSignalParams* parameters,
                                                            unsigned count) {
  return hipSignalExternalSemaphoresAsync(semaphores, parameters, count, 0);
}
HIPIFY_YIELDING hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* semaphores,
                                                          const hipExternalSemaphoreWaitParams* parameters,
                                                          unsigned count) {
  return hipWaitExternalSemaphoresAsync(semaphores, parameters, count, 0);
}

HIPIFY_YIELDING hipError_t hipHostGetDevicePointer(::hipify::Receiver device, void* host, unsigned flags) {
  return hipHostGetDevicePointer(device.address, host, flags);
}
HIPIFY_YIELDING hipError_t hipMallocPitch(::hipify::Receiver device, size_t* pitch, size_t width, size_t height) {
  return hipMallocPitch(device.address, pitch, width, height);
}
HIPIFY_YIELDING hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent) {
  return hipMalloc3DArray(array, format, extent, 0);
}

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0) {
  return hipMemcpyToSymbolAsync(symbol, from, bytes, offset, hipMemcpyHostToDevice, hipStream_t{});
}
template <class T>
hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0) {
  return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, hipMemcpyDeviceToHost, hipStream_t{});
}

// `head` are the parameters before the two ends of the copy.
#define HIPIFY_LIST(...) __VA_ARGS__
#define HIPIFY_SYMBOL_COPIES(name, head, arguments)                                                                \
  template <class T, class... Empty>                                                                               \
  ::hipify::IfSymbol<T> name##ToSymbol(HIPIFY_LIST head, T& symbol, const void* from, size_t bytes, size_t offset, \
                                       hipMemcpyKind kind, Empty...) {                                             \
    return name##ToSymbol(HIPIFY_LIST arguments, (const void*)&symbol, from, bytes, offset, kind);                 \
  }                                                                                                                \
  template <class T, class... Empty>                                                                               \
  ::hipify::IfSymbol<T> name##FromSymbol(HIPIFY_LIST head, void* to, T& symbol, size_t bytes, size_t offset,       \
                                         hipMemcpyKind kind, Empty...) {                                           \
    return name##FromSymbol(HIPIFY_LIST arguments, to, (const void*)&symbol, bytes, offset, kind);                 \
  }
HIPIFY_SYMBOL_COPIES(hipGraphAddMemcpyNode,
                     (hipGraphNode_t * node, hipGraph_t graph, const hipGraphNode_t* after, size_t count),
                     (node, graph, after, count))
HIPIFY_SYMBOL_COPIES(hipGraphMemcpyNodeSetParams, (hipGraphNode_t node), (node))
HIPIFY_SYMBOL_COPIES(hipGraphExecMemcpyNodeSetParams, (hipGraphExec_t instance, hipGraphNode_t node), (instance, node))
#undef HIPIFY_LIST
#undef HIPIFY_SYMBOL_COPIES

template <class T>
hipError_t hipUserObjectCreate(hipUserObject_t* object, T* owned, unsigned references, unsigned flags) {
  return hipUserObjectCreate(object, owned, [](void* pointer) { delete static_cast<T*>(pointer); }, references, flags);
}

#endif
