// Says why HIP refuses a texture that CUDA takes, or reads it in another way.
#ifndef HIPIFY_ANSWERS_TEXTURES_H
#define HIPIFY_ANSWERS_TEXTURES_H

#include <hipify/answers/last_error.h>

// What both APIs' descriptions say. An array has no address and no pitch.
struct hipifyTexture {
  size_t address, pitch;
  int isFiltered, isMipmapped;
};

// The current device's attribute, or `otherwise`.
static inline int hipifyAttributeOr(hipDeviceAttribute_t attribute, int otherwise) {
  int device, value;
  const int isKnown =
      hipGetDevice(&device) == hipSuccess && hipDeviceGetAttribute(&value, attribute, device) == hipSuccess;
  return isKnown ? value : otherwise;
}

HIPIFY_RARELY hipError_t hipifyExplainTexture(hipError_t status, struct hipifyTexture texture) {
  const int rows = hipifyAttributeOr(hipDeviceAttributeTexturePitchAlignment, 0);
  const int start = hipifyAttributeOr(hipDeviceAttributeTextureAlignment, 0);
  if (!hipifyAttributeOr(hipDeviceAttributeImageSupport, 1))
    HIPIFY_TELL("the texture cannot be created: this AMD GPU has no texture units. Read the memory directly.");
  else if (rows > 0 && texture.pitch % rows)
    HIPIFY_TELL(
        "the texture cannot be created: its pitch is %zu bytes, and this AMD GPU needs a multiple of %d."
        " Allocate it with cudaMallocPitch.",
        texture.pitch, rows);
  else if (start > 0 && texture.address % start)
    HIPIFY_TELL("the texture cannot be created: its memory must start at a multiple of %d bytes.", start);
  else if (texture.isMipmapped && status == hipErrorNotSupported)
    HIPIFY_TELL("the texture cannot be created: this ROCm lacks mipmaps, or their bias and anisotropy.");
  else if (texture.isFiltered && status != hipErrorInvalidValue)
    HIPIFY_TELL(
        "the texture cannot be created: this AMD GPU refuses linear filtering of it."
        " Use cudaFilterModePoint, and interpolate in the kernel.");
  return hipifyFail(status);
}

// Before ROCm 7, every axis gets the first one's mode. Without normalised coordinates, wrap and mirror mean clamp.
static inline void hipifyCheckAddressModes(const hipResourceDesc* resource, const hipTextureDesc* how) {
#if HIP_VERSION >= 50700000 && HIP_VERSION_MAJOR < 7
  const enum hipTextureAddressMode* modes = how->addressMode;
  hipChannelFormatDesc format;
  hipExtent extent = {0, resource->resType == hipResourceTypePitch2D, 0};
  unsigned flags = 0;
  int axis;
  if (modes[0] == modes[1] && modes[0] == modes[2]) return;
  if (resource->resType == hipResourceTypeArray)
    (void)hipArrayGetInfo(&format, &extent, &flags, resource->res.array.array);
  for (axis = 1; axis <= (extent.height > 0) + (extent.depth > 0 && !(flags & hipArrayLayered)); ++axis) {
    const int oneHasBorder = (modes[0] == hipAddressModeBorder) != (modes[axis] == hipAddressModeBorder);
    if (how->normalizedCoords ? modes[0] != modes[axis] : oneHasBorder)
      HIPIFY_TELL(
          "a texture's addressMode[%d] differs from addressMode[0], which this ROCm uses for every axis."
          " Values from outside the texture will differ from CUDA's; keep the coordinates inside.",
          axis);
  }
#endif
}

typedef hipError_t (*hipifyTextureMaker)(hipTextureObject_t*, const hipResourceDesc*, const hipTextureDesc*,
                                         const struct hipResourceViewDesc*);

static inline hipError_t hipifyCreateTexture(hipifyTextureMaker make, hipTextureObject_t* object,
                                             const hipResourceDesc* resource, hipTextureDesc how,
                                             const struct hipResourceViewDesc* view) {
  struct hipifyTexture texture = {0, 0, how.filterMode == hipFilterModeLinear,
                                  resource->resType == hipResourceTypeMipmappedArray};
  hipError_t status;
  if (resource->resType == hipResourceTypeLinear) texture.address = (size_t)resource->res.linear.devPtr;
  if (resource->resType == hipResourceTypePitch2D) texture.address = (size_t)resource->res.pitch2D.devPtr;
  if (resource->resType == hipResourceTypePitch2D) texture.pitch = resource->res.pitch2D.pitchInBytes;
  // HIP refuses these two, though they mean nothing without mipmaps.
  if (!texture.isMipmapped) how.mipmapLevelBias = how.maxAnisotropy = 0;
  status = make(object, resource, &how, view);
  if (status != hipSuccess) return hipifyExplainTexture(status, texture);
  hipifyCheckAddressModes(resource, &how);
  return status;
}

HIPIFY_AROUND(hipError_t, hipCreateTextureObject,
              (hipTextureObject_t * object, const hipResourceDesc* resource, const hipTextureDesc* how,
               const struct hipResourceViewDesc* view),
              resource&& how ? hipifyCreateTexture(original, object, resource, *how, view)
                             : hipifyKeep(original(object, resource, how, view)))

static inline hipError_t hipifyExplainDriverTexture(hipError_t status, const HIP_RESOURCE_DESC* resource,
                                                    const HIP_TEXTURE_DESC* how) {
  struct hipifyTexture texture = {0, 0, 0, 0};
  if (status == hipSuccess || !resource || !how) return status;
  texture.isFiltered = how->filterMode == HIP_TR_FILTER_MODE_LINEAR;
  texture.isMipmapped = resource->resType == HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY;
  if (resource->resType == HIP_RESOURCE_TYPE_LINEAR) texture.address = (size_t)resource->res.linear.devPtr;
  if (resource->resType == HIP_RESOURCE_TYPE_PITCH2D) texture.address = (size_t)resource->res.pitch2D.devPtr;
  if (resource->resType == HIP_RESOURCE_TYPE_PITCH2D) texture.pitch = resource->res.pitch2D.pitchInBytes;
  return hipifyExplainTexture(status, texture);
}

HIPIFY_AROUND(hipError_t, hipTexObjectCreate,
              (hipTextureObject_t * object, const HIP_RESOURCE_DESC* resource, const HIP_TEXTURE_DESC* how,
               const HIP_RESOURCE_VIEW_DESC* view),
              hipifyExplainDriverTexture(original(object, resource, how, view), resource, how))

#endif
