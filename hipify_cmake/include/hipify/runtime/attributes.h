// Device attributes that HIP lacks or refuses. The values of new ones lie above HIP's own, and
// within the range of its enum.
#ifndef HIPIFY_RUNTIME_ATTRIBUTES_H
#define HIPIFY_RUNTIME_ATTRIBUTES_H

#include <stddef.h>

#include <hipify/answers/capability.h>

enum { hipifyFirstAbsent = 28000, hipifyFirstProperty = 28100 };

// Features that ROCm does not have. Code that asks is told so.
#define HIPIFY_ABSENT(number) ((hipDeviceAttribute_t)(hipifyFirstAbsent + number))
#define hipifyDeviceAttributeClusterLaunch HIPIFY_ABSENT(0)
#define hipifyDeviceAttributeGenericCompressionSupported HIPIFY_ABSENT(1)
#define hipifyDeviceAttributeMulticastSupported HIPIFY_ABSENT(2)
#define hipifyDeviceAttributeTensorMapAccessSupported HIPIFY_ABSENT(3)
#define hipifyDeviceAttributeHandleTypeFabricSupported HIPIFY_ABSENT(4)
#define hipifyDeviceAttributeMpsEnabled HIPIFY_ABSENT(5)
#define hipifyDeviceAttributeMemDecompressAlgorithmMask HIPIFY_ABSENT(6)
#define hipifyDeviceAttributeMemDecompressMaximumLength HIPIFY_ABSENT(7)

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

// The answer to an attribute that the installed HIP declares and refuses, or has wrong. -1 leaves it to HIP.
static inline int hipifyOwnAttribute(hipDeviceAttribute_t attribute, const hipDeviceProp_t* properties) {
  switch (attribute) {
    case hipDeviceAttributeComputeCapabilityMajor: return properties->major;
    case hipDeviceAttributeComputeCapabilityMinor: return properties->minor;
    case hipDeviceAttributeMaxGridDimY: return properties->maxGridSize[1];
    case hipDeviceAttributeMaxGridDimZ: return properties->maxGridSize[2];
    case hipDeviceAttributeMaxBlocksPerMultiProcessor: return hipifyBlocksPerUnit;
    case hipDeviceAttributeSharedMemPerBlockOptin: return (int)properties->sharedMemPerBlock;
    case hipDeviceAttributeSingleToDoublePrecisionPerfRatio: return hipifyDoubleRatio(properties);
    case hipDeviceAttributeTccDriver:
    case hipDeviceAttributeMaxSurfaceCubemap: return 0;
#if HIP_VERSION_MAJOR < 6
    case hipDeviceAttributeAsyncEngineCount:
    case hipDeviceAttributeDeviceOverlap:
    case hipDeviceAttributeGlobalL1CacheSupported:
    case hipDeviceAttributeLocalL1CacheSupported:
    case hipDeviceAttributeStreamPrioritiesSupported: return 1;
    case hipDeviceAttributeAccessPolicyMaxWindowSize:
    case hipDeviceAttributeCanUseHostPointerForRegisteredMem:
    case hipDeviceAttributeComputePreemptionSupported:
    case hipDeviceAttributeHostNativeAtomicSupported:
    case hipDeviceAttributeMaxTextureCubemap:
    case hipDeviceAttributeMaxTexture1DMipmap:
    case hipDeviceAttributePersistingL2CacheMaxSize: return 0;
    case hipDeviceAttributeMaxRegistersPerMultiprocessor: return properties->regsPerBlock;
    case hipDeviceAttributeMaxSurface1D: return properties->maxTexture1D;
    case hipDeviceAttributeMaxTexture1DLinear: return properties->maxTexture1DLinear;
    case hipDeviceAttributeMultiGpuBoardGroupID: return properties->pciDeviceID;
    case hipDeviceAttributePciDomainID: return properties->pciDomainID;
    case hipDeviceAttributeSurfaceAlignment: return (int)properties->textureAlignment;
#endif
    default: break;
  }
  if ((int)attribute < hipifyFirstAbsent) return -1;
  if ((int)attribute < hipifyFirstProperty) return 0;
  {
    const size_t offset = ((int)attribute - hipifyFirstProperty) * sizeof(int);
    int value = -1;
    if (offset < sizeof *properties) __builtin_memcpy(&value, (const char*)properties + offset, sizeof value);
    return value;
  }
}

static inline hipError_t hipify_hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  hipDeviceProp_t properties;
  const hipError_t status = hipify_hipGetDeviceProperties(&properties, device);
  int answer;
  if (status != hipSuccess) return status;
  answer = hipifyOwnAttribute(attribute, &properties);
  if (!value || answer < 0) return hipDeviceGetAttribute(value, attribute, device);
  *value = answer;
  return hipSuccess;
}

#endif
