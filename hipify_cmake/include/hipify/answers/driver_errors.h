// CUDA's driver API leaves the runtime's last error alone, and HIP has one for both. Programs expect these calls
// to fail at times, and then go on.
#ifndef HIPIFY_ANSWERS_DRIVER_ERRORS_H
#define HIPIFY_ANSWERS_DRIVER_ERRORS_H

#include <hipify/answers/last_error.h>

#define HIPIFY_QUIET(name, parameters, ...)                        \
  HIPIFY_AROUND(hipError_t, name, parameters, __extension__({      \
                  const hipError_t earlier = hipGetLastError();    \
                  const hipError_t status = original(__VA_ARGS__); \
                  (void)hipifyFail(earlier);                       \
                  status;                                          \
                }))
HIPIFY_QUIET(hipDeviceGet, (hipDevice_t * device, int ordinal), device, ordinal)
HIPIFY_QUIET(hipPointerGetAttribute, (void* value, hipPointer_attribute attribute, hipDeviceptr_t address), value,
             attribute, address)
HIPIFY_QUIET(hipMemGetAddressRange, (hipDeviceptr_t * start, size_t* bytes, hipDeviceptr_t address), start, bytes,
             address)
HIPIFY_QUIET(hipMemCreate,
             (hipMemGenericAllocationHandle_t * handle, size_t bytes, const hipMemAllocationProp* wish,
              unsigned long long flags),
             handle, bytes, wish, flags)
HIPIFY_QUIET(hipModuleLoad, (hipModule_t * loaded, const char* path), loaded, path)
HIPIFY_QUIET(hipModuleLoadData, (hipModule_t * loaded, const void* image), loaded, image)
HIPIFY_QUIET(hipModuleGetFunction, (hipFunction_t * function, hipModule_t loaded, const char* name), function, loaded,
             name)
HIPIFY_QUIET(hipModuleGetGlobal, (hipDeviceptr_t * address, size_t* bytes, hipModule_t loaded, const char* name),
             address, bytes, loaded, name)
#undef HIPIFY_QUIET

#endif
