// Says why HIP refuses an array that CUDA allocates.
#ifndef HIPIFY_ANSWERS_ARRAYS_H
#define HIPIFY_ANSWERS_ARRAYS_H

#include <hipify/answers/textures.h>

HIPIFY_RARELY hipError_t hipifyExplainArray(hipError_t status, hipExtent extent, unsigned flags, int isMipmapped) {
  const size_t side = extent.width > extent.height ? extent.width : extent.height;
  const size_t most = hipifyAttributeOr(hipDeviceAttributeMaxTexture2DWidth, 0);
  if (!hipifyAttributeOr(hipDeviceAttributeImageSupport, 1))
    HIPIFY_TELL(
        "the array cannot be allocated: this AMD GPU has no texture units. Use cudaMallocPitch, and read the"
        " memory directly.");
  else if (flags & hipArrayCubemap)
    HIPIFY_TELL(
        "the array cannot be allocated: HIP has no cubemaps. Use six layers, and choose the face in the kernel.");
  else if (most && side > most)
    HIPIFY_TELL("the array cannot be allocated: a side has %zu elements, and this AMD GPU takes %zu. Split it.", side,
                most);
  else if (isMipmapped && status == hipErrorNotSupported)
    HIPIFY_TELL("the array cannot be allocated: this ROCm has no mipmaps. Use one array for each level.");
  return hipifyFail(status);
}

static inline hipError_t hipifyArrayResult(hipError_t status, hipExtent extent, unsigned flags, int isMipmapped) {
  return status == hipSuccess ? status : hipifyExplainArray(status, extent, flags, isMipmapped);
}

HIPIFY_AROUND(hipError_t, hipMallocArray,
              (hipArray_t * array, const hipChannelFormatDesc* format, size_t width, size_t height, unsigned flags),
              hipifyArrayResult(original(array, format, width, height, flags), make_hipExtent(width, height, 0), flags,
                                0))
HIPIFY_AROUND(hipError_t, hipMalloc3DArray,
              (hipArray_t * array, const hipChannelFormatDesc* format, hipExtent extent, unsigned flags),
              hipifyArrayResult(original(array, format, extent, flags), extent, flags, 0))
HIPIFY_AROUND(hipError_t, hipMallocMipmappedArray,
              (hipMipmappedArray_t * array, const hipChannelFormatDesc* format, hipExtent extent, unsigned levels,
               unsigned flags),
              hipifyArrayResult(original(array, format, extent, levels, flags), extent, flags, 1))

#endif
