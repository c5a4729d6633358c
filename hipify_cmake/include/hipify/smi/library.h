// Statuses, starting and stopping, and what each query does first.
#ifndef HIPIFY_SMI_LIBRARY_H
#define HIPIFY_SMI_LIBRARY_H

#include <hipify/smi/types.h>
#include <rocm_smi/rocm_smi.h>
#include <string.h>

// Weak, so that all units share it. Before it is started, ROCm SMI reports no GPUs and no error.
__attribute__((weak, visibility("default"))) int hipifySmiUsers;

static inline hipifySmiReturn_t hipifySmiStatusOf(rsmi_status_t status) {
  switch (status) {
    case RSMI_STATUS_SUCCESS: return HIPIFY_SMI_SUCCESS;
    case RSMI_STATUS_INVALID_ARGS:
    case RSMI_STATUS_INPUT_OUT_OF_BOUNDS: return HIPIFY_SMI_ERROR_INVALID_ARGUMENT;
    case RSMI_STATUS_NOT_SUPPORTED:
    case RSMI_STATUS_NOT_YET_IMPLEMENTED: return HIPIFY_SMI_ERROR_NOT_SUPPORTED;
    case RSMI_STATUS_PERMISSION: return HIPIFY_SMI_ERROR_NO_PERMISSION;
    case RSMI_STATUS_INIT_ERROR: return HIPIFY_SMI_ERROR_DRIVER_NOT_LOADED;
    case RSMI_STATUS_NOT_FOUND: return HIPIFY_SMI_ERROR_NOT_FOUND;
    case RSMI_STATUS_INSUFFICIENT_SIZE: return HIPIFY_SMI_ERROR_INSUFFICIENT_SIZE;
    case RSMI_STATUS_OUT_OF_RESOURCES: return HIPIFY_SMI_ERROR_MEMORY;
    case RSMI_STATUS_NO_DATA: return HIPIFY_SMI_ERROR_NO_DATA;
    case RSMI_STATUS_BUSY: return HIPIFY_SMI_ERROR_IN_USE;
    default: return HIPIFY_SMI_ERROR_UNKNOWN;
  }
}

static inline const char* hipifySmiErrorString(hipifySmiReturn_t status) {
  switch (status) {
    case HIPIFY_SMI_SUCCESS: return "Success";
    case HIPIFY_SMI_ERROR_UNINITIALIZED: return "Uninitialized";
    case HIPIFY_SMI_ERROR_INVALID_ARGUMENT: return "Invalid Argument";
    case HIPIFY_SMI_ERROR_NOT_SUPPORTED: return "Not Supported";
    case HIPIFY_SMI_ERROR_NO_PERMISSION: return "Insufficient Permissions";
    case HIPIFY_SMI_ERROR_DRIVER_NOT_LOADED: return "Driver Not Loaded";
    case HIPIFY_SMI_ERROR_NOT_FOUND: return "Not Found";
    case HIPIFY_SMI_ERROR_INSUFFICIENT_SIZE: return "Insufficient Size";
    case HIPIFY_SMI_ERROR_MEMORY: return "Insufficient Memory";
    case HIPIFY_SMI_ERROR_NO_DATA: return "No Data";
    case HIPIFY_SMI_ERROR_IN_USE: return "In Use";
    default: return "Unknown Error";
  }
}

// These return from the calling function after a failure.
#define HIPIFY_SMI_TRY(call)                           \
  do {                                                 \
    const hipifySmiReturn_t failure = call;            \
    if (failure != HIPIFY_SMI_SUCCESS) return failure; \
  } while (0)
#define HIPIFY_SMI_ASK(call) HIPIFY_SMI_TRY(hipifySmiStatusOf(call))
#define HIPIFY_SMI_BEGIN(isValid) HIPIFY_SMI_TRY(hipifySmiCheck(isValid))

static inline hipifySmiReturn_t hipifySmiCheck(int isValid) {
  if (__atomic_load_n(&hipifySmiUsers, __ATOMIC_SEQ_CST) == 0) return HIPIFY_SMI_ERROR_UNINITIALIZED;
  return isValid ? HIPIFY_SMI_SUCCESS : HIPIFY_SMI_ERROR_INVALID_ARGUMENT;
}

static inline uint32_t hipifySmiIndexOf(hipifySmiDevice_t device) { return (uint32_t)((uintptr_t)device - 1); }

// Both libraries count their starts, and stop after as many shutdowns.
static inline hipifySmiReturn_t hipifySmiInit(void) {
  HIPIFY_SMI_ASK(rsmi_init(0));
  __atomic_add_fetch(&hipifySmiUsers, 1, __ATOMIC_SEQ_CST);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiShutdown(void) {
  HIPIFY_SMI_BEGIN(1);
  __atomic_sub_fetch(&hipifySmiUsers, 1, __ATOMIC_SEQ_CST);
  return hipifySmiStatusOf(rsmi_shut_down());
}

#endif
