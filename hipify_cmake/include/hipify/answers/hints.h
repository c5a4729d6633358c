// Calls that change no result in CUDA. They succeed, and what was set reads back, where HIP refuses or forgets.
#ifndef HIPIFY_ANSWERS_HINTS_H
#define HIPIFY_ANSWERS_HINTS_H

#include <hipify/answers/last_error.h>

static inline hipError_t hipifyIgnoreHint(void) { return hipSuccess; }

// Limits that HIP lacks, with CUDA's numbers.
#define hipifyLimitDevRuntimeSyncDepth ((enum hipLimit_t)3)
#define hipifyLimitDevRuntimePendingLaunchCount ((enum hipLimit_t)4)
#define hipifyLimitMaxL2FetchGranularity ((enum hipLimit_t)5)
#define hipifyLimitPersistingL2CacheSize ((enum hipLimit_t)6)

// By the limit's number, with CUDA's defaults.
HIPIFY_PROGRAM_WIDE size_t hipifyLimits[7] = {0, 1 << 20, 8 << 20, 2, 2048, 64, 0};
HIPIFY_PROGRAM_WIDE hipFuncCache_t hipifyCacheConfig;

static inline int hipifyIsOnlyHint(unsigned limit) {
  return limit == hipLimitPrintfFifoSize || (limit >= 3 && limit <= 6);
}

// ROCm 5 sets the heap's size, and reads back that of the whole memory.
static inline int hipifyRemembers(unsigned limit) {
  return hipifyIsOnlyHint(limit) || (HIP_VERSION_MAJOR < 6 && limit == hipLimitMallocHeapSize);
}

static inline hipError_t hipifyNoteLimit(hipError_t status, unsigned limit, size_t value) {
  if (status == hipSuccess && hipifyRemembers(limit)) __atomic_store_n(&hipifyLimits[limit], value, __ATOMIC_RELAXED);
  return hipifyKeep(status);
}

HIPIFY_AROUND(hipError_t, hipDeviceSetLimit, (enum hipLimit_t limit, size_t value),
              hipifyNoteLimit(hipifyIsOnlyHint(limit) ? hipSuccess : original(limit, value), limit, value))
HIPIFY_AROUND(hipError_t, hipDeviceGetLimit, (size_t* value, enum hipLimit_t limit),
              value&& hipifyRemembers(limit)
                  ? (*value = __atomic_load_n(&hipifyLimits[limit], __ATOMIC_RELAXED), hipSuccess)
                  : hipifyKeep(original(value, limit)))

static inline hipError_t hipifyCopyCacheConfig(hipError_t status, hipFuncCache_t* to, const hipFuncCache_t* from) {
  if (status == hipSuccess) __atomic_store_n(to, __atomic_load_n(from, __ATOMIC_RELAXED), __ATOMIC_RELAXED);
  return hipifyKeep(status);
}

HIPIFY_AROUND(hipError_t, hipDeviceSetCacheConfig, (hipFuncCache_t config),
              hipifyCopyCacheConfig(original(config), &hipifyCacheConfig, &config))
HIPIFY_AROUND(hipError_t, hipDeviceGetCacheConfig, (hipFuncCache_t * config),
              hipifyCopyCacheConfig(original(config), config, &hipifyCacheConfig))

// HIP's own always fails. The flags are the runtime's, which takes them for the current device.
static inline hipError_t hipify_hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  int current;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess) status = hipSetDevice(device);
  if (status != hipSuccess) return status;
  status = hipSetDeviceFlags(flags);
  (void)hipSetDevice(current);
  return status;
}

// No AMD GPU keeps a window of memory in its cache. Before ROCm 7.1 only a graph's node has attributes.
// CUDA has one type for the attributes of streams and of launches, where ROCm 5 has two.
static inline hipError_t hipify_hipStreamSetAttribute(hipStream_t stream, unsigned attribute, const void* value) {
  if (value && attribute == hipKernelNodeAttributeAccessPolicyWindow) return hipSuccess;
#if HIP_VERSION >= 70100000
  return hipStreamSetAttribute(stream, (hipStreamAttrID)attribute, (const hipStreamAttrValue*)value);
#else
  return hipifyFail(hipErrorInvalidValue);
#endif
}

static inline hipError_t hipify_hipStreamGetAttribute(hipStream_t stream, unsigned attribute, void* value) {
  if (value && attribute == hipKernelNodeAttributeAccessPolicyWindow) {
    __builtin_memset(value, 0, sizeof(hipAccessPolicyWindow));
    return hipSuccess;
  }
#if HIP_VERSION >= 70100000
  return hipStreamGetAttribute(stream, (hipStreamAttrID)attribute, (hipStreamAttrValue*)value);
#else
  return hipifyFail(hipErrorInvalidValue);
#endif
}

// HIP refuses a window of more than no bytes.
HIPIFY_AROUND(hipError_t, hipGraphKernelNodeSetAttribute,
              (hipGraphNode_t node, hipKernelNodeAttrID attribute, const hipKernelNodeAttrValue* value),
              node && value && attribute == hipKernelNodeAttributeAccessPolicyWindow
                  ? hipSuccess
                  : hipifyKeep(original(node, attribute, value)))

#endif
