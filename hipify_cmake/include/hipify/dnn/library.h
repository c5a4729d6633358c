// cuDNN's version and statuses.
#ifndef HIPIFY_DNN_LIBRARY_H
#define HIPIFY_DNN_LIBRARY_H

#include <hipify/common/library_property.h>

#define HIPIFY_DNN_MAJOR 9
#define HIPIFY_DNN_MINOR 1
#define HIPIFY_DNN_PATCHLEVEL 0
#define HIPIFY_DNN_VERSION (HIPIFY_DNN_MAJOR * 10000 + HIPIFY_DNN_MINOR * 100 + HIPIFY_DNN_PATCHLEVEL)

// MIOpen has no such failures. Each has a value in the enumeration's range that no call returns and no other has.
// As constants, clang takes them in a switch without a warning.
#ifdef __cplusplus
constexpr miopenStatus_t HIPIFY_DNN_STATUS_ARCH_MISMATCH = miopenStatus_t(11);
constexpr miopenStatus_t HIPIFY_DNN_STATUS_MAPPING_ERROR = miopenStatus_t(12);
constexpr miopenStatus_t HIPIFY_DNN_STATUS_LICENSE_ERROR = miopenStatus_t(13);
constexpr miopenStatus_t HIPIFY_DNN_STATUS_RUNTIME_PREREQUISITE_MISSING = miopenStatus_t(14);
constexpr miopenStatus_t HIPIFY_DNN_STATUS_RUNTIME_IN_PROGRESS = miopenStatus_t(15);
#else
#define HIPIFY_DNN_STATUS_ARCH_MISMATCH ((miopenStatus_t)11)
#define HIPIFY_DNN_STATUS_MAPPING_ERROR ((miopenStatus_t)12)
#define HIPIFY_DNN_STATUS_LICENSE_ERROR ((miopenStatus_t)13)
#define HIPIFY_DNN_STATUS_RUNTIME_PREREQUISITE_MISSING ((miopenStatus_t)14)
#define HIPIFY_DNN_STATUS_RUNTIME_IN_PROGRESS ((miopenStatus_t)15)
#endif
// The adapters report this one of MIOpen's as miopenStatusNotImplemented, which frees it.
#define HIPIFY_DNN_STATUS_RUNTIME_FP_OVERFLOW miopenStatusUnsupportedOp

// MIOpen keeps no message; it logs its reasons to stderr.
static inline void hipifyDnnGetLastErrorString(char* message, size_t size) {
  if (message && size > 0) *message = 0;
}

#ifdef __cplusplus
inline size_t hipifyDnnGetVersion() { return HIPIFY_DNN_VERSION; }
static inline size_t hipifyDnnGetCudartVersion() { return HIPIFY_EMULATED_VERSION; }

inline miopenStatus_t hipifyDnnGetProperty(hipLibraryPropertyType type, int* value) {
  if (!value) return miopenStatusBadParm;
  switch (type) {
    case HIP_LIBRARY_MAJOR_VERSION: *value = HIPIFY_DNN_MAJOR; return miopenStatusSuccess;
    case HIP_LIBRARY_MINOR_VERSION: *value = HIPIFY_DNN_MINOR; return miopenStatusSuccess;
    case HIP_LIBRARY_PATCH_LEVEL: *value = HIPIFY_DNN_PATCHLEVEL; return miopenStatusSuccess;
    default: return miopenStatusInvalidValue;
  }
}

inline const char* hipifyDnnGetErrorString(miopenStatus_t status) {
  switch (static_cast<int>(status)) {
    case miopenStatusSuccess: return "CUDNN_STATUS_SUCCESS";
    case miopenStatusNotInitialized: return "CUDNN_STATUS_NOT_INITIALIZED";
    case miopenStatusInvalidValue: return "CUDNN_STATUS_INVALID_VALUE";
    case miopenStatusBadParm: return "CUDNN_STATUS_BAD_PARAM";
    case miopenStatusAllocFailed: return "CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED";
    case miopenStatusInternalError: return "CUDNN_STATUS_INTERNAL_ERROR";
    case miopenStatusNotImplemented: return "CUDNN_STATUS_NOT_SUPPORTED";
    case miopenStatusUnknownError: return "CUDNN_STATUS_EXECUTION_FAILED";
    case miopenStatusVersionMismatch: return "CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH";
    case HIPIFY_DNN_STATUS_ARCH_MISMATCH: return "CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH";
    case HIPIFY_DNN_STATUS_MAPPING_ERROR: return "CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED";
    case HIPIFY_DNN_STATUS_LICENSE_ERROR: return "CUDNN_STATUS_LICENSE_ERROR";
    case HIPIFY_DNN_STATUS_RUNTIME_PREREQUISITE_MISSING:
      return "CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING";
    case HIPIFY_DNN_STATUS_RUNTIME_IN_PROGRESS: return "CUDNN_STATUS_RUNTIME_IN_PROGRESS";
    case HIPIFY_DNN_STATUS_RUNTIME_FP_OVERFLOW: return "CUDNN_STATUS_RUNTIME_FP_OVERFLOW";
    default: return miopenGetErrorString(status);
  }
}
#endif

#endif
