// Arrays, textures and surfaces.
#include "core/arrays.h"
#include "core/gpu.h"
#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
constexpr size_t kLongestSide = 16384;

void require_textures() { require(gpu().has_textures, hipErrorNotSupported); }
bool is_aligned(uintptr_t number) { return number % Gpu::kAlignment == 0; }

Image image_of_array(hipArray_const_t handle) {
  const Array& array = *Arrays::at(handle);
  const auto side = [](size_t length) { return std::max<int>(length, 1); };
  return {array.memory, array.format, {side(array.extent.width), side(array.extent.height), side(array.extent.depth)}};
}

Image image_of_memory(void* start, const hipChannelFormatDesc& format, size_t width, size_t height, size_t pitch) {
  require(region_around(start) && is_aligned(reinterpret_cast<uintptr_t>(start)) && is_aligned(pitch));
  return {{host_address(start), pitch}, TexelFormat::of(format), {int(width), int(height), 1}};
}

Image image_of(const hipResourceDesc& resource) {
  const auto& linear = resource.res.linear;
  const auto& pitched = resource.res.pitch2D;
  switch (resource.resType) {
    case hipResourceTypeArray: return image_of_array(resource.res.array.array);
    case hipResourceTypeLinear:
      return image_of_memory(linear.devPtr, linear.desc, linear.sizeInBytes / TexelFormat::of(linear.desc).size(), 1,
                             0);
    case hipResourceTypePitch2D:
      require(pitched.width < kLongestSide && pitched.height < kLongestSide);
      return image_of_memory(pitched.devPtr, pitched.desc, pitched.width, pitched.height, pitched.pitchInBytes);
    default: throw Refusal{hipErrorNotSupported};
  }
}

// gfx90a cannot filter along a third axis. ROCm 7 was also seen to refuse it any array of floats.
bool can_filter(const hipResourceDesc& resource) {
  if (gpu().architecture != "gfx90a" || resource.resType != hipResourceTypeArray) return true;
  const Array& array = *Arrays::at(resource.res.array.array);
  const bool is_float = array.format.kind == hipChannelFormatKindFloat && array.format.channel_size == 4;
  return array.extent.depth == 0 && !(is_float && kRelease >= 700);
}

hipTextureDesc effective_sampling(hipTextureDesc sampling, const Image& image) {
  for (int axis = 0; axis < 3; ++axis) {
    // Before ROCm 7, the mode of the first axis serves for all.
    hipTextureAddressMode& mode = sampling.addressMode[axis] = sampling.addressMode[kRelease >= 700 ? axis : 0];
    if (!sampling.normalizedCoords && mode != hipAddressModeBorder) mode = hipAddressModeClamp;
  }
  if (image.format.channel_size == 4) sampling.readMode = hipReadModeElementType;
  return sampling;
}

hipError_t destroy_image(const void* handle) {
  return call([&] {
    if (!handle) return;
    wait_for_all_tasks();
    Images::remove(handle);
  });
}
}  // namespace

EXPORT hipError_t hipMalloc3DArray(hipArray_t* handle, const hipChannelFormatDesc* description, hipExtent extent,
                                   unsigned flags) {
  return call([&] {
    refuse_if_capture_forbids();
    require_textures();
    const TexelFormat format = TexelFormat::of(out(description));
    // HIP has no cubemaps.
    require(handle && !(flags & ~(hipArrayLayered | hipArraySurfaceLoadStore | hipArrayTextureGather)));
    require(extent.width && std::max({extent.width, extent.height, extent.depth}) <= kLongestSide);
    const size_t row = extent.width * format.size(), slice = row * std::max<size_t>(extent.height, 1);
    char* start = static_cast<char*>(allocate(slice * std::max<size_t>(extent.depth, 1), Region::device));
    *handle = Arrays::add(std::shared_ptr<Array>(new Array{*description, format, extent, flags, {start, row, slice}}));
  });
}

EXPORT hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* description, size_t width,
                                 size_t height, unsigned flags) {
  return hipMalloc3DArray(array, description, {width, height, 0}, flags);
}

EXPORT hipError_t hipMallocMipmappedArray(hipMipmappedArray_t*, const hipChannelFormatDesc*, hipExtent, unsigned,
                                          unsigned) {
  return conclude_call(hipErrorNotSupported);
}

EXPORT hipError_t hipFreeArray(hipArray_t array) {
  return call([&] {
    wait_for_all_tasks();
    Arrays::remove(array);
  });
}

EXPORT hipError_t hipGetChannelDesc(hipChannelFormatDesc* description, hipArray_const_t array) {
  return call([&] { out(description) = Arrays::at(array)->description; });
}

EXPORT hipError_t hipArrayGetInfo(hipChannelFormatDesc* description, hipExtent* extent, unsigned* flags,
                                  hipArray_t handle) {
  return call([&] {
    const Array& array = *Arrays::at(handle);
    if (description) *description = array.description;
    if (extent) *extent = array.extent;
    if (flags) *flags = array.flags;
  });
}

EXPORT hipError_t hipCreateTextureObject(hipTextureObject_t* texture, const hipResourceDesc* resource,
                                         const hipTextureDesc* sampling, const hipResourceViewDesc* view) {
  return call([&] {
    require_textures();
    require(texture && resource && sampling);
    if (view || sampling->sRGB) stop_unmodelled("a texture with a resource view or in sRGB");
    Image image = image_of(*resource);
    require(sampling->filterMode != hipFilterModeLinear || can_filter(*resource), hipErrorNotSupported);
    require(sampling->maxAnisotropy == 0 && sampling->mipmapLevelBias == 0, hipErrorNotSupported);
    image.sampling = effective_sampling(*sampling, image);
    image.given_resource = *resource;
    image.given_sampling = *sampling;
    *texture = static_cast<hipTextureObject_t>(Images::add(std::make_shared<Image>(image)));
  });
}

EXPORT hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* surface, const hipResourceDesc* resource) {
  return call([&] {
    require_textures();
    require(surface && out(resource).resType == hipResourceTypeArray);
    const unsigned flags = Arrays::at(resource->res.array.array)->flags;
    require(flags == hipArrayDefault || flags & hipArraySurfaceLoadStore);
    *surface = static_cast<hipSurfaceObject_t>(Images::add(std::make_shared<Image>(image_of(*resource))));
  });
}

EXPORT hipError_t hipDestroyTextureObject(hipTextureObject_t texture) { return destroy_image(texture); }
EXPORT hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) { return destroy_image(surface); }
EXPORT hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource, hipTextureObject_t texture) {
  return call([&] { out(resource) = Images::at(texture)->given_resource; });
}
EXPORT hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampling, hipTextureObject_t texture) {
  return call([&] { out(sampling) = Images::at(texture)->given_sampling; });
}
}  // namespace simulator
