// CUB's queries about devices, which hipCUB lacks.
#ifndef HIPIFY_CUB_DEVICES_H
#define HIPIFY_CUB_DEVICES_H

#include <hip/hip_runtime_api.h>

namespace hipify {
namespace devices {

// As in CUB, a failure gives -1.
inline int CurrentDevice() {
  int device = -1;
  return hipGetDevice(&device) == hipSuccess ? device : -1;
}

inline int DeviceCount() {
  int count = -1;
  return hipGetDeviceCount(&count) == hipSuccess ? count : -1;
}

// The number of __CUDA_ARCH__, so that the host picks a kernel that was compiled.
inline hipError_t SmVersion(int& version, int device = CurrentDevice()) {
  int major = 0, minor = 0;
  const hipError_t status = hipify_hipDeviceComputeCapability(&major, &minor, device);
  if (status == hipSuccess) version = major * 100 + minor * 10;
  return status;
}

}  // namespace devices
}  // namespace hipify

#endif
