// Device attributes that HIP lacks. Their values lie above HIP's own, and within the range of its enum.
#ifndef HIPIFY_RUNTIME_ATTRIBUTES_H
#define HIPIFY_RUNTIME_ATTRIBUTES_H

#include <stddef.h>

enum { hipifyFirstAbsent = 28000, hipifyFirstProperty = 28100 };

// Features that ROCm does not have. Code that asks is told so.
#define HIPIFY_ABSENT(number) ((hipDeviceAttribute_t)(hipifyFirstAbsent + number))
#define hipifyDeviceAttributeClusterLaunch HIPIFY_ABSENT(0)
#define hipifyDeviceAttributeGenericCompressionSupported HIPIFY_ABSENT(1)
#define hipifyDeviceAttributeMulticastSupported HIPIFY_ABSENT(2)
#define hipifyDeviceAttributeTensorMapAccessSupported HIPIFY_ABSENT(3)
#define hipifyDeviceAttributeHandleTypeFabricSupported HIPIFY_ABSENT(4)
#define hipifyDeviceAttributeMpsEnabled HIPIFY_ABSENT(5)

// Limits that HIP tells only among the properties. The value says which int of that struct.
#define HIPIFY_PROPERTY(field) \
  ((hipDeviceAttribute_t)(hipifyFirstProperty + offsetof(hipDeviceProp_t, field) / sizeof(int)))
#define hipifyDeviceAttributeMaxSurface1DLayeredWidth HIPIFY_PROPERTY(maxSurface1DLayered[0])
#define hipifyDeviceAttributeMaxSurface1DLayeredLayers HIPIFY_PROPERTY(maxSurface1DLayered[1])
#define hipifyDeviceAttributeMaxSurface2DWidth HIPIFY_PROPERTY(maxSurface2D[0])
#define hipifyDeviceAttributeMaxSurface2DHeight HIPIFY_PROPERTY(maxSurface2D[1])
#define hipifyDeviceAttributeMaxSurface2DLayeredWidth HIPIFY_PROPERTY(maxSurface2DLayered[0])
#define hipifyDeviceAttributeMaxSurface2DLayeredHeight HIPIFY_PROPERTY(maxSurface2DLayered[1])
#define hipifyDeviceAttributeMaxSurface2DLayeredLayers HIPIFY_PROPERTY(maxSurface2DLayered[2])
#define hipifyDeviceAttributeMaxSurface3DWidth HIPIFY_PROPERTY(maxSurface3D[0])
#define hipifyDeviceAttributeMaxSurface3DHeight HIPIFY_PROPERTY(maxSurface3D[1])
#define hipifyDeviceAttributeMaxSurface3DDepth HIPIFY_PROPERTY(maxSurface3D[2])
#define hipifyDeviceAttributeMaxSurfaceCubemapLayeredWidth HIPIFY_PROPERTY(maxSurfaceCubemapLayered[0])
#define hipifyDeviceAttributeMaxSurfaceCubemapLayeredLayers HIPIFY_PROPERTY(maxSurfaceCubemapLayered[1])
#define hipifyDeviceAttributeMaxTexture1DLayeredWidth HIPIFY_PROPERTY(maxTexture1DLayered[0])
#define hipifyDeviceAttributeMaxTexture1DLayeredLayers HIPIFY_PROPERTY(maxTexture1DLayered[1])
#define hipifyDeviceAttributeMaxTexture2DGatherWidth HIPIFY_PROPERTY(maxTexture2DGather[0])
#define hipifyDeviceAttributeMaxTexture2DGatherHeight HIPIFY_PROPERTY(maxTexture2DGather[1])
#define hipifyDeviceAttributeMaxTexture2DLayeredWidth HIPIFY_PROPERTY(maxTexture2DLayered[0])
#define hipifyDeviceAttributeMaxTexture2DLayeredHeight HIPIFY_PROPERTY(maxTexture2DLayered[1])
#define hipifyDeviceAttributeMaxTexture2DLayeredLayers HIPIFY_PROPERTY(maxTexture2DLayered[2])
#define hipifyDeviceAttributeMaxTexture2DLinearWidth HIPIFY_PROPERTY(maxTexture2DLinear[0])
#define hipifyDeviceAttributeMaxTexture2DLinearHeight HIPIFY_PROPERTY(maxTexture2DLinear[1])
#define hipifyDeviceAttributeMaxTexture2DLinearPitch HIPIFY_PROPERTY(maxTexture2DLinear[2])
#define hipifyDeviceAttributeMaxTexture2DMipmappedWidth HIPIFY_PROPERTY(maxTexture2DMipmap[0])
#define hipifyDeviceAttributeMaxTexture2DMipmappedHeight HIPIFY_PROPERTY(maxTexture2DMipmap[1])
#define hipifyDeviceAttributeMaxTextureCubemapLayeredWidth HIPIFY_PROPERTY(maxTextureCubemapLayered[0])
#define hipifyDeviceAttributeMaxTextureCubemapLayeredLayers HIPIFY_PROPERTY(maxTextureCubemapLayered[1])

static inline hipError_t hipify_hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                                      int device) {
  hipDeviceProp_t properties;
  const int index = (int)attribute - hipifyFirstProperty;
  if (!value || (int)attribute < hipifyFirstAbsent || index >= (int)(sizeof properties / sizeof(int)))
    return hipDeviceGetAttribute(value, attribute, device);
  {
    const hipError_t status = hipGetDeviceProperties(&properties, device);
    if (status != hipSuccess) return status;
  }
  *value = 0;
  if (index >= 0) __builtin_memcpy(value, (const char*)&properties + index * sizeof(int), sizeof(int));
  return hipSuccess;
}

#endif
