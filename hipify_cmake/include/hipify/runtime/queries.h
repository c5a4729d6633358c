// Queries whose answers must agree with the emulated macros and with the 32-lane warp.
#ifndef HIPIFY_RUNTIME_QUERIES_H
#define HIPIFY_RUNTIME_QUERIES_H

#include <hipify/answers/last_error.h>

static inline hipError_t hipify_hipRuntimeGetVersion(int* version) {
  if (!version) return hipifyFail(hipErrorInvalidValue);
  *version = HIPIFY_EMULATED_VERSION;
  return hipSuccess;
}

static inline hipError_t hipify_hipDriverGetVersion(int* version) {
  const hipError_t status = hipDriverGetVersion(version);
  if (status == hipSuccess) *version = HIPIFY_EMULATED_VERSION;
  return status;
}

static inline hipError_t hipify32_hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipify_hipGetDeviceProperties(properties, device);
  if (status == hipSuccess) properties->warpSize = 32;
  return status;
}

static inline hipError_t hipify32_hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipify_hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize) *value = 32;
  return status;
}

#endif
