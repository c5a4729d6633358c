// A launch that CUDA allows and an AMD GPU cannot make fails, and says why. HIP gives a bare error code for
// most of these, and does not test the others.
#ifndef HIPIFY_ANSWERS_LAUNCHES_H
#define HIPIFY_ANSWERS_LAUNCHES_H

#include <hipify/answers/early_calls.h>
#include <hipify/answers/registered_memory.h>

// The runtime API knows a kernel by its address on the host, and the driver API by a function of a module.
struct hipifyKernel {
  const void* address;
  hipFunction_t function;
};

static inline struct hipifyKernel hipifyKernelOf(const void* address, hipFunction_t function) {
  const struct hipifyKernel kernel = {address, function};
  return kernel;
}

static inline const char* hipifyNameOf(struct hipifyKernel kernel) {
  return kernel.function ? hipKernelNameRef(kernel.function) : hipKernelNameRefByPtr(kernel.address, NULL);
}

HIPIFY_RARELY hipError_t hipifyRefuse(struct hipifyKernel kernel, const char* reason, hipError_t status) {
  const char* name = hipifyNameOf(kernel);
  char* signature = hipifySignatureOf(name);
  HIPIFY_TELL("the kernel %.600s cannot run on this AMD GPU: %s",
              signature ? signature
              : name    ? name
                        : "(unnamed)",
              reason);
  __builtin_free(signature);
  return hipifyFail(status);
}

// An AMD GPU counts a grid in threads, with 32 bits for each axis.
static inline hipError_t hipifyCheckAxis(struct hipifyKernel kernel, char axis, unsigned blocks, unsigned threads) {
  char reason[256];
  if ((unsigned long long)blocks * threads <= 0xffffffffu) return hipSuccess;
  __builtin_snprintf(reason, sizeof reason,
                     "its grid has %u blocks of %u threads along %c, and the limit is 2^32 - 1 threads along an axis."
                     " Launch fewer blocks, and let each loop over the rest.",
                     blocks, threads, axis);
  return hipifyRefuse(kernel, reason, hipErrorInvalidConfiguration);
}

// The bytes of shared memory that a kernel declares, and that a block may have. What HIP cannot tell is 0.
static inline void hipifyAskSharedMemory(struct hipifyKernel kernel, int* declared, int* limit) {
  const hipError_t earlier = hipGetLastError();
  hipFuncAttributes attributes;
  int device;
  *declared = *limit = 0;
  if (hipGetDevice(&device) == hipSuccess)
    (void)hipDeviceGetAttribute(limit, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  if (kernel.function)
    (void)hipFuncGetAttribute(declared, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, kernel.function);
  else if (hipFuncGetAttributes(&attributes, kernel.address) == hipSuccess)
    *declared = (int)attributes.sharedSizeBytes;
  (void)hipifyFail(earlier);
}

// CUDA lets a kernel declare 48 KiB and every AMD GPU has 64, so a launch that adds little needs no question.
static inline hipError_t hipifyCheckSharedMemory(struct hipifyKernel kernel, size_t added) {
  char reason[320];
  int declared, limit;
  if (added <= 16 * 1024) return hipSuccess;
  hipifyAskSharedMemory(kernel, &declared, &limit);
  if (limit <= 0 || (added <= (size_t)limit && added + declared <= (size_t)limit)) return hipSuccess;
  __builtin_snprintf(reason, sizeof reason,
                     "it asks for %zu bytes of dynamic and %d of static shared memory, and a block can have %d in all."
                     " Choose the size by cudaDevAttrMaxSharedMemoryPerBlockOptin.",
                     added, declared, limit);
  return hipifyRefuse(kernel, reason, hipErrorInvalidValue);
}

static inline hipError_t hipifyCheckLaunch(struct hipifyKernel kernel, dim3 grid, dim3 block, size_t shared) {
  hipError_t status = hipifyCheckAxis(kernel, 'x', grid.x, block.x);
  if (status == hipSuccess) status = hipifyCheckAxis(kernel, 'y', grid.y, block.y);
  if (status == hipSuccess) status = hipifyCheckAxis(kernel, 'z', grid.z, block.z);
  return status == hipSuccess ? hipifyCheckSharedMemory(kernel, shared) : status;
}

// Checks a launch, and exchanges `arguments` for those that the GPU can use. If it is fine, makes the `call`.
#define HIPIFY_LAUNCH(kernel, grid, block, shared, arguments, call)             \
  __extension__({                                                               \
    struct hipifyArguments moved;                                               \
    const hipError_t refusal = hipifyCheckLaunch(kernel, grid, block, shared);  \
    if (arguments && hipifyHasNotes(&hipifyMovedRanges))                        \
      arguments = hipifyMoveArguments(hipifyNameOf(kernel), arguments, &moved); \
    refusal != hipSuccess ? refusal : hipifyKeep(call);                         \
  })

// The compiler writes a call of hipLaunchKernel for each kernel, so its body is a call too.
typedef hipError_t (*hipifyLauncher)(const void*, dim3, dim3, void**, size_t, hipStream_t);
#ifdef __clang__
__attribute__((__noinline__))  // GCC warns of it beside `inline`, and compiles no kernels.
#endif
static inline hipError_t hipifyLaunch(hipifyLauncher launcher, const void* kernel, dim3 grid, dim3 block,
                                      void** arguments, size_t shared, hipStream_t stream) {
  return HIPIFY_LAUNCH(hipifyKernelOf(kernel, NULL), grid, block, shared, arguments,
                       hipifyExplainUnknown(launcher(kernel, grid, block, arguments, shared, stream)));
}
HIPIFY_AROUND(hipError_t, hipLaunchKernel,
              (const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared, hipStream_t stream),
              hipifyLaunch(original, kernel, grid, block, arguments, shared, stream))
#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__)
// clang looks for that body only if the source itself names the function.
static __attribute__((__used__)) const hipifyLauncher hipifyNamedLauncher = hipLaunchKernel;
#endif

HIPIFY_AROUND(hipError_t, hipLaunchCooperativeKernel,
              (const void* kernel, dim3 grid, dim3 block, void** arguments, unsigned shared, hipStream_t stream),
              HIPIFY_LAUNCH(hipifyKernelOf(kernel, NULL), grid, block, shared, arguments,
                            original(kernel, grid, block, arguments, shared, stream)))

static inline dim3 hipifyDim3(unsigned x, unsigned y, unsigned z) {
  const dim3 size = {x, y, z};
  return size;
}

#define HIPIFY_SIZES \
  unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ, unsigned shared
#define HIPIFY_LAUNCH_FUNCTION(...)                                                                                  \
  HIPIFY_LAUNCH(hipifyKernelOf(NULL, function), hipifyDim3(gridX, gridY, gridZ), hipifyDim3(blockX, blockY, blockZ), \
                shared, arguments,                                                                                   \
                original(function, gridX, gridY, gridZ, blockX, blockY, blockZ, shared, __VA_ARGS__))
HIPIFY_AROUND(hipError_t, hipModuleLaunchKernel,
              (hipFunction_t function, HIPIFY_SIZES, hipStream_t stream, void** arguments, void** extra),
              HIPIFY_LAUNCH_FUNCTION(stream, arguments, extra))
#if HIP_VERSION >= 50700000
HIPIFY_AROUND(hipError_t, hipModuleLaunchCooperativeKernel,
              (hipFunction_t function, HIPIFY_SIZES, hipStream_t stream, void** arguments),
              HIPIFY_LAUNCH_FUNCTION(stream, arguments))
#endif
#undef HIPIFY_SIZES
#undef HIPIFY_LAUNCH_FUNCTION

#if HIP_VERSION_MAJOR >= 7
HIPIFY_AROUND(hipError_t, hipLaunchKernelExC, (const hipLaunchConfig_t* config, const void* kernel, void** arguments),
              !config ? original(config, kernel, arguments)
                      : HIPIFY_LAUNCH(hipifyKernelOf(kernel, NULL), config->gridDim, config->blockDim,
                                      config->dynamicSmemBytes, arguments, original(config, kernel, arguments)))
HIPIFY_AROUND(hipError_t, hipDrvLaunchKernelEx,
              (const HIP_LAUNCH_CONFIG* config, hipFunction_t function, void** arguments, void** extra),
              !config ? original(config, function, arguments, extra)
                      : HIPIFY_LAUNCH(hipifyKernelOf(NULL, function),
                                      hipifyDim3(config->gridDimX, config->gridDimY, config->gridDimZ),
                                      hipifyDim3(config->blockDimX, config->blockDimY, config->blockDimZ),
                                      config->sharedMemBytes, arguments, original(config, function, arguments, extra)))
#endif

// A graph's node is checked when it is given its sizes. The variable arguments come before those.
#define HIPIFY_LAUNCH_NODE(...)                                                                              \
  !given ? hipifyKeep(original(__VA_ARGS__, given)) : __extension__({                                        \
    hipKernelNodeParams launch = *given;                                                                     \
    HIPIFY_LAUNCH(hipifyKernelOf(launch.func, NULL), launch.gridDim, launch.blockDim, launch.sharedMemBytes, \
                  launch.kernelParams, original(__VA_ARGS__, &launch));                                      \
  })
HIPIFY_AROUND(hipError_t, hipGraphAddKernelNode,
              (hipGraphNode_t * node, hipGraph_t graph, const hipGraphNode_t* after, size_t count,
               const hipKernelNodeParams* given),
              HIPIFY_LAUNCH_NODE(node, graph, after, count))
HIPIFY_AROUND(hipError_t, hipGraphKernelNodeSetParams, (hipGraphNode_t node, const hipKernelNodeParams* given),
              HIPIFY_LAUNCH_NODE(node))
HIPIFY_AROUND(hipError_t, hipGraphExecKernelNodeSetParams,
              (hipGraphExec_t instance, hipGraphNode_t node, const hipKernelNodeParams* given),
              HIPIFY_LAUNCH_NODE(instance, node))
#undef HIPIFY_LAUNCH_NODE

// The same for the calls that take a node of any type. HIP writes into the parameters of some other types.
#define HIPIFY_ANY_NODE(...)                                                                                     \
  !given || given->type != hipGraphNodeTypeKernel ? hipifyKeep(original(__VA_ARGS__, given)) : __extension__({   \
    hipGraphNodeParams any = *given;                                                                             \
    hipKernelNodeParams* launch = &any.kernel;                                                                   \
    HIPIFY_LAUNCH(hipifyKernelOf(launch->func, NULL), launch->gridDim, launch->blockDim, launch->sharedMemBytes, \
                  launch->kernelParams, original(__VA_ARGS__, &any));                                            \
  })
#if HIP_VERSION >= 60200000
HIPIFY_AROUND(hipError_t, hipGraphAddNode,
              (hipGraphNode_t * node, hipGraph_t graph, const hipGraphNode_t* after, size_t count,
               hipGraphNodeParams* given),
              HIPIFY_ANY_NODE(node, graph, after, count))
#endif
#if HIP_VERSION >= 60400000
HIPIFY_AROUND(hipError_t, hipGraphNodeSetParams, (hipGraphNode_t node, hipGraphNodeParams* given),
              HIPIFY_ANY_NODE(node))
HIPIFY_AROUND(hipError_t, hipGraphExecNodeSetParams,
              (hipGraphExec_t instance, hipGraphNode_t node, hipGraphNodeParams* given),
              HIPIFY_ANY_NODE(instance, node))
#endif
#undef HIPIFY_ANY_NODE
#undef HIPIFY_LAUNCH

// The request for more shared memory fails too, so that a program can fall back on less.
static inline hipError_t hipifyCheckRequest(const void* kernel, hipFuncAttribute attribute, int value) {
  if (attribute != hipFuncAttributeMaxDynamicSharedMemorySize || value < 0) return hipSuccess;
  return hipifyCheckSharedMemory(hipifyKernelOf(kernel, NULL), (size_t)value);
}
HIPIFY_AROUND(hipError_t, hipFuncSetAttribute, (const void* kernel, hipFuncAttribute attribute, int value),
              hipifyCheckRequest(kernel, attribute, value) != hipSuccess
                  ? hipErrorInvalidValue
                  : hipifyKeep(original(kernel, attribute, value)))

#endif
