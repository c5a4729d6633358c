// cudaLaunchKernelEx and cuLaunchKernelEx, on every release. An attribute is honoured, or the launch fails.
#ifndef HIPIFY_RUNTIME_LAUNCH_CONFIG_H
#define HIPIFY_RUNTIME_LAUNCH_CONFIG_H

#include <hipify/answers/all.h>

// HIP made this name a macro when it introduced the enumeration below.
#ifdef hipKernelNodeAttrID
typedef hipLaunchAttributeID hipifyLaunchAttributeID;
#else
typedef enum hipifyLaunchAttributeID {
  hipifyLaunchAttributeAccessPolicyWindow = 1,
  hipifyLaunchAttributeCooperative = 2,
  hipifyLaunchAttributePriority = 8
} hipifyLaunchAttributeID;
#endif
#define hipifyLaunchAttributeIgnore ((hipifyLaunchAttributeID)0)
#define hipifyLaunchAttributeProgrammaticStreamSerialization ((hipifyLaunchAttributeID)6)

typedef union hipifyLaunchAttributeValue {
  char pad[64];
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  int priority;
  int programmaticStreamSerializationAllowed;
#if HIP_VERSION >= 70200000
  hipSynchronizationPolicy syncPolicy;
  hipLaunchMemSyncDomainMap memSyncDomainMap;
  hipLaunchMemSyncDomain memSyncDomain;
#endif
#if defined(__cplusplus) && defined(hipKernelNodeAttrID)
  void operator=(const hipLaunchAttributeValue& other) { __builtin_memcpy(pad, &other, sizeof other); }
#endif
} hipifyLaunchAttributeValue;

typedef struct hipifyLaunchAttribute {
  hipifyLaunchAttributeID id;
  char pad[4];
  union {
    hipifyLaunchAttributeValue val;    // The runtime API's name,
    hipifyLaunchAttributeValue value;  // and the driver API's.
  };
} hipifyLaunchAttribute;

typedef struct hipifyLaunchConfig {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  hipifyLaunchAttribute* attrs;
  unsigned numAttrs;
} hipifyLaunchConfig;

typedef struct hipifyDriverLaunchConfig {
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  hipStream_t hStream;
  hipifyLaunchAttribute* attrs;
  unsigned numAttrs;
} hipifyDriverLaunchConfig;

// How the attributes make a kernel run. Only a stream has a priority, so the kernel may get one of its own.
struct hipifyLaunchPlan {
  int is_cooperative;
  hipStream_t asked, used;
};

static inline hipError_t hipifyBeginLaunch(struct hipifyLaunchPlan* plan, hipStream_t stream,
                                           const hipifyLaunchAttribute* attributes, unsigned count) {
  const int* priority = NULL;
  hipError_t status;
  plan->is_cooperative = 0;
  plan->asked = plan->used = stream;
  if (count && !attributes) return hipifyFail(hipErrorInvalidValue);
  for (; count--; ++attributes) {
    const int id = (int)attributes->id;
    const hipifyLaunchAttributeValue* value = &attributes->val;
    // Number 1 is a hint for the cache. Number 6 only allows the kernel to start early, which it need not.
    const int asks_nothing = id == 0 || id == 1 || id == 6;
    if (id == 2) {
      plan->is_cooperative = value->cooperative;
    } else if (id == 8) {
      priority = &value->priority;
    } else if (!asks_nothing) {
      HIPIFY_TELL("a launch has the attribute number %d, which an AMD GPU cannot honour. Leave it out.", id);
      return hipifyFail(hipErrorNotSupported);
    }
  }
  if (!priority) return hipSuccess;
  status = hipStreamCreateWithPriority(&plan->used, hipStreamNonBlocking, *priority);
  if (status != hipSuccess) plan->used = stream;
  return status == hipSuccess ? hipifyFollow(plan->used, stream) : status;
}

static inline hipError_t hipifyEndLaunch(const struct hipifyLaunchPlan* plan, hipError_t status) {
  if (plan->used != plan->asked) {
    const hipError_t joined = hipifyFollow(plan->asked, plan->used);
    (void)hipStreamDestroy(plan->used);
    if (status == hipSuccess) status = joined;
  }
  return status;
}

static inline hipError_t hipify_hipLaunchKernelExC(const hipifyLaunchConfig* config, const void* kernel,
                                                   void** arguments) {
  struct hipifyLaunchPlan plan;
  hipError_t status;
  if (!config) return hipifyFail(hipErrorInvalidValue);
  status = hipifyBeginLaunch(&plan, config->stream, config->attrs, config->numAttrs);
  if (status == hipSuccess && plan.is_cooperative)
    status = hipify_hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                               config->dynamicSmemBytes, plan.used);
  else if (status == hipSuccess)
    status = hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments, config->dynamicSmemBytes, plan.used);
  return hipifyEndLaunch(&plan, status);
}

static inline hipError_t hipify_hipDrvLaunchKernelEx(const hipifyDriverLaunchConfig* config, hipFunction_t function,
                                                     void** arguments, void** extra) {
  struct hipifyLaunchPlan plan;
  hipError_t status;
  if (!config) return hipifyFail(hipErrorInvalidValue);
  status = hipifyBeginLaunch(&plan, config->hStream, config->attrs, config->numAttrs);
#define HIPIFY_SIZES                                                                                             \
  config->gridDimX, config->gridDimY, config->gridDimZ, config->blockDimX, config->blockDimY, config->blockDimZ, \
      config->sharedMemBytes
  if (status == hipSuccess && !plan.is_cooperative) {
    status = hipModuleLaunchKernel(function, HIPIFY_SIZES, plan.used, arguments, extra);
  } else if (status == hipSuccess && !extra) {
    status = hipModuleLaunchCooperativeKernel(function, HIPIFY_SIZES, plan.used, arguments);
  } else if (status == hipSuccess) {
    HIPIFY_TELL("a cooperative launch cannot take its arguments from `extra`. Pass them as `kernelParams`.");
    status = hipifyFail(hipErrorNotSupported);
  }
#undef HIPIFY_SIZES
  return hipifyEndLaunch(&plan, status);
}

#ifdef __cplusplus
extern "C++" {
template <class... Parameters>
hipError_t hipifyLaunchWith(const hipifyLaunchConfig* config, const void* kernel, Parameters... values) {
  void* arguments[] = {const_cast<void*>(static_cast<const volatile void*>(__builtin_addressof(values)))..., nullptr};
  return hipify_hipLaunchKernelExC(config, kernel, arguments);
}

// The arguments are converted to the kernel's parameters, as in a call.
template <class... Parameters, class... Arguments>
hipError_t hipify_hipLaunchKernelEx(const hipifyLaunchConfig* config, void (*kernel)(Parameters...),
                                    Arguments&&... arguments) {
  hipError_t (*const launch)(const hipifyLaunchConfig*, const void*, Parameters...) = hipifyLaunchWith;
  return launch(config, reinterpret_cast<const void*>(kernel), static_cast<Arguments&&>(arguments)...);
}
}
#endif

#endif
