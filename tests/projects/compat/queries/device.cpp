// Stands in for a GPU of 64 lanes: these definitions win over the runtime library's.
#include <hip/hip_runtime_api.h>

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int) {
  *properties = {};
  properties->warpSize = 64;
#ifdef WITH_LAYERS
  properties->maxTexture2DLayered[2] = 8192;
#endif
  return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int) {
  *value = attribute == hipDeviceAttributeWarpSize ? 64 : 1024;
  return attribute < hipDeviceAttributeVendorSpecificBegin ? hipSuccess : hipErrorInvalidValue;
}
