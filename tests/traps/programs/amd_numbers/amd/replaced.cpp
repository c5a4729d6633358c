#include <hip/hip_runtime_api.h>

int in_override() {
  int major, minor;
  return hipDeviceComputeCapability(&major, &minor, 0) == hipSuccess ? major : -1;
}
