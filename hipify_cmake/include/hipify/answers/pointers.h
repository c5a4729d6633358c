// CUDA answers for every address, and allocates no bytes without complaint.
#ifndef HIPIFY_ANSWERS_POINTERS_H
#define HIPIFY_ANSWERS_POINTERS_H

#include <hipify/answers/last_error.h>

#if HIP_VERSION_MAJOR < 6
#define hipifyMemoryTypeUnregistered ((enum hipMemoryType)7)
#else
#define hipifyMemoryTypeUnregistered hipMemoryTypeUnregistered
#endif

// HIP refuses a null pointer before ROCm 7, and any that it does not know before ROCm 6.
static inline hipError_t hipify_hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  const hipError_t earlier = hipGetLastError();
  const hipError_t status = hipPointerGetAttributes(attributes, pointer);
  if (status != hipSuccess && (status != hipErrorInvalidValue || !attributes)) return status;
  (void)hipifyFail(earlier);
  if (status == hipSuccess && attributes->type != hipifyMemoryTypeUnregistered) return status;
  __builtin_memset(attributes, 0, sizeof *attributes);
  attributes->type = hipifyMemoryTypeUnregistered;
  attributes->device = hipInvalidDeviceId;
  attributes->hostPointer = (void*)pointer;
  return hipSuccess;
}

#if HIP_VERSION_MAJOR < 7
HIPIFY_AROUND(hipError_t, hipMallocManaged, (void** pointer, size_t bytes, unsigned flags),
              pointer && !bytes ? (*pointer = NULL, hipSuccess) : hipifyKeep(original(pointer, bytes, flags)))
#endif

#endif
