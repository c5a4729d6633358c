// Finds a function of the driver by its name. What is found has CUDA's parameters, and does what a translated
// call does. Only a unit that has asked through warp_32.h or warp_native.h reads this.
#ifndef HIPIFY_ENTRY_POINTS_LOOKUP_H
#define HIPIFY_ENTRY_POINTS_LOOKUP_H

#include <hipify/answers/around.h>

#define HIPIFY_ENTRY_POINT(name, target, parameters, arguments) \
  static inline hipError_t hipifyEntry_##name parameters { return target arguments; }
#include <hipify/entry_points/functions.inc>
#undef HIPIFY_ENTRY_POINT

// A macro that makes a string of a function's name has been given the translated name.
static inline void* hipifyFindEntryPoint(const char* wanted) {
#define HIPIFY_TEXT_OF(name) #name
#define HIPIFY_ENTRY_POINT(name, target, parameters, arguments)                                \
  if (!__builtin_strcmp(wanted, #name) || !__builtin_strcmp(wanted, HIPIFY_TEXT_OF(target)) || \
      !__builtin_strcmp(wanted, #target))                                                      \
    return (void*)hipifyEntry_##name;
#include <hipify/entry_points/functions.inc>
#undef HIPIFY_ENTRY_POINT
#undef HIPIFY_TEXT_OF
  return 0;
}

#ifdef __cplusplus
#define HIPIFY_OR_NULL = 0
#else
#define HIPIFY_OR_NULL
#endif

// As in CUDA, a function that is not found is no error. All its versions and kinds of default stream are one here.
static inline hipError_t hipifyGetProcAddress(const char* name, void** function, int version, unsigned long long flags,
                                              hipDriverProcAddressQueryResult* result HIPIFY_OR_NULL) {
  if (!name || !function) return hipErrorInvalidValue;
  *function = hipifyFindEntryPoint(name);
  if (!*function && !__builtin_strncmp(name, "hip", 3))
    return hipGetProcAddress(name, function, version, flags, result);
  if (!*function) HIPIFY_TELL("the program looks for the driver's function %s, which cannot be found by name", name);
  if (result) *result = *function ? HIP_GET_PROC_ADDRESS_SUCCESS : HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  return hipSuccess;
}

static inline hipError_t hipifyGetDriverEntryPoint(const char* name, void** function, unsigned long long flags,
                                                   hipDriverProcAddressQueryResult* result HIPIFY_OR_NULL) {
  return hipifyGetProcAddress(name, function, HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR, flags, result);
}

static inline hipError_t hipifyGetDriverEntryPointByVersion(const char* name, void** function, unsigned version,
                                                            unsigned long long flags,
                                                            hipDriverProcAddressQueryResult* result HIPIFY_OR_NULL) {
  (void)version;
  return hipifyGetDriverEntryPoint(name, function, flags, result);
}
#undef HIPIFY_OR_NULL

#endif
