// Reading textures, and reading and writing surfaces. A texel travels as four words, whatever its type.
#include <algorithm>
#include <array>
#include <cmath>

#include "core/arrays.h"
#include "device/block.h"
#include "device/words.h"

namespace simulator {
namespace {
using Texel = std::array<uint32_t, 4>;
using Place = std::array<int, 3>;
constexpr int kOutside = -1;

uint32_t bits_of(float value) { return __builtin_bit_cast(uint32_t, value); }

bool is_read_as_float(const Image& image) {
  return image.format.kind == hipChannelFormatKindFloat || image.sampling.readMode == hipReadModeNormalizedFloat;
}

char* texel_at(const Image& image, Place place) {
  for (int axis = 0; axis < 3; ++axis)
    if (place[axis] < 0 || place[axis] >= image.size[axis]) return nullptr;
  return image.memory.row(place[1], place[2]) + place[0] * image.format.size();
}

uint32_t read_channel(const Image& image, const char* source) {
  const int width = image.format.channel_size * 8;
  uint32_t bits = 0;
  memcpy(&bits, source, image.format.channel_size);
  if (width == 32) return bits;
  if (image.format.kind == hipChannelFormatKindFloat) return bits_of(__builtin_bit_cast(Half, uint16_t(bits)));
  const bool is_signed = image.format.kind == hipChannelFormatKindSigned;
  const int32_t value = is_signed ? int32_t(bits << (32 - width)) >> (32 - width) : bits;
  if (!is_read_as_float(image)) return value;
  return bits_of(std::max(value / float((1 << (width - is_signed)) - 1), -1.0f));
}

Texel load(const Image& image, Place place) {
  const char* source = texel_at(image, place);
  if (!source) return {};
  Texel texel{0, 0, 0, is_read_as_float(image) ? bits_of(1) : 1};
  for (int channel = 0; channel < image.format.channels; ++channel)
    texel[channel] = read_channel(image, source + channel * image.format.channel_size);
  return texel;
}

void store(const Image& image, Place place, const Texel& texel) {
  char* destination = texel_at(image, place);
  const bool is_half = image.format.kind == hipChannelFormatKindFloat && image.format.channel_size == 2;
  for (int channel = 0; destination && channel < image.format.channels; ++channel) {
    const uint64_t bits = is_half ? Word<Half>(__builtin_bit_cast(float, texel[channel])).bits : texel[channel];
    memcpy(destination + channel * image.format.channel_size, &bits, image.format.channel_size);
  }
}

int addressed(double index, int size, hipTextureAddressMode mode) {
  if (std::isnan(index)) index = 0;
  if (mode == hipAddressModeBorder) return index >= 0 && index < size ? index : kOutside;
  if (mode == hipAddressModeClamp || std::isinf(index)) return std::clamp<double>(index, 0, size - 1);
  const double period = mode == hipAddressModeWrap ? size : 2.0 * size;
  const int place = index - std::floor(index / period) * period;
  return place < size ? place : 2 * size - 1 - place;
}

// The two texels along an axis that linear filtering blends, and the weight of the second.
struct Neighbours {
  int index[2];
  float weight;
};

Neighbours neighbours(const Image& image, int axis, float coordinate, bool is_linear) {
  const int size = image.size[axis];
  const double position = (image.sampling.normalizedCoords ? coordinate * size : coordinate) - (is_linear ? 0.5 : 0);
  const double first = std::floor(position);
  const hipTextureAddressMode mode = image.sampling.addressMode[axis];
  // The hardware's weights have 8 bits.
  return {{addressed(first, size, mode), addressed(first + 1, size, mode)},
          float(std::round((position - first) * 256) / 256)};
}

Texel sample(const Image& image, int axes, const float* coordinates, bool is_layered) {
  const bool is_linear = image.sampling.filterMode == hipFilterModeLinear;
  if (is_linear && !is_read_as_float(image))
    stop(describe_running_thread() + " filters a texture of integers, which the simulator does not model.");
  Neighbours around[3] = {};
  for (int axis = 0; axis < axes; ++axis) around[axis] = neighbours(image, axis, coordinates[axis], is_linear);
  if (is_layered) around[2].index[0] = addressed(std::rint(coordinates[axes]), image.size[2], hipAddressModeClamp);
  if (!is_linear) return load(image, {around[0].index[0], around[1].index[0], around[2].index[0]});

  float sums[4] = {};
  for (int corner = 0; corner < 1 << axes; ++corner) {
    Place place;
    float weight = 1;
    for (int axis = 0; axis < 3; ++axis) {
      const int side = corner >> axis & 1;
      place[axis] = around[axis].index[side];
      weight *= side ? around[axis].weight : 1 - around[axis].weight;
    }
    const Texel texel = load(image, place);
    for (int channel = 0; weight != 0 && channel < 4; ++channel)
      sums[channel] += weight * __builtin_bit_cast(float, texel[channel]);
  }
  return __builtin_bit_cast(Texel, sums);
}

Texel gather(const Image& image, std::array<float, 2> coordinates, int channel) {
  if (gpu().architecture == "gfx90a") stop(describe_running_thread() + " gathers from a texture, which gfx90a cannot.");
  const Neighbours x = neighbours(image, 0, coordinates[0], true), y = neighbours(image, 1, coordinates[1], true);
  const auto at = [&](int right, int below) { return load(image, {x.index[right], y.index[below], 0})[channel]; };
  return {at(0, 1), at(1, 1), at(1, 0), at(0, 0)};
}

using Int2 = std::array<int, 2>;
using Float2 = std::array<float, 2>;
}  // namespace

// A coordinate of more than two numbers comes by its address. The second pointer is to the GPU's sampler.
EXPORT void hipify_lane_ockl_image_sample_1D(Texel* result, const Image* image, void*, Word<float> x) {
  const float coordinate = x;
  *result = sample(*image, 1, &coordinate, false);
}
EXPORT void hipify_lane_ockl_image_sample_1Da(Texel* result, const Image* image, void*, Word<Float2> at) {
  *result = sample(*image, 1, Float2(at).data(), true);
}
EXPORT void hipify_lane_ockl_image_sample_2D(Texel* result, const Image* image, void*, Word<Float2> at) {
  *result = sample(*image, 2, Float2(at).data(), false);
}
EXPORT void hipify_lane_ockl_image_sample_2Da(Texel* result, const Image* image, void*, const float* at) {
  *result = sample(*image, 2, at, true);
}
EXPORT void hipify_lane_ockl_image_sample_3D(Texel* result, const Image* image, void*, const float* at) {
  *result = sample(*image, 3, at, false);
}

EXPORT void hipify_lane_ockl_image_gather4r_2D(Texel* result, const Image* image, void*, Word<Float2> at) {
  *result = gather(*image, at, 0);
}
EXPORT void hipify_lane_ockl_image_gather4g_2D(Texel* result, const Image* image, void*, Word<Float2> at) {
  *result = gather(*image, at, 1);
}
EXPORT void hipify_lane_ockl_image_gather4b_2D(Texel* result, const Image* image, void*, Word<Float2> at) {
  *result = gather(*image, at, 2);
}
EXPORT void hipify_lane_ockl_image_gather4a_2D(Texel* result, const Image* image, void*, Word<Float2> at) {
  *result = gather(*image, at, 3);
}

EXPORT void hipify_lane_ockl_image_load_1Db(Texel* result, const Image* image, int x) { *result = load(*image, {x}); }
EXPORT void hipify_lane_ockl_image_load_1D(Texel* result, const Image* image, int x) { *result = load(*image, {x}); }
EXPORT void hipify_lane_ockl_image_load_2D(Texel* result, const Image* image, Word<Int2> at) {
  *result = load(*image, {Int2(at)[0], Int2(at)[1]});
}
EXPORT void hipify_lane_ockl_image_load_2Da(Texel* result, const Image* image, const Place* at) {
  *result = load(*image, *at);
}
EXPORT void hipify_lane_ockl_image_load_3D(Texel* result, const Image* image, const Place* at) {
  *result = load(*image, *at);
}

EXPORT void hipify_lane_ockl_image_store_1D(const Image* image, int x, const Texel* texel) {
  store(*image, {x}, *texel);
}
EXPORT void hipify_lane_ockl_image_store_2D(const Image* image, Word<Int2> at, const Texel* texel) {
  store(*image, {Int2(at)[0], Int2(at)[1]}, *texel);
}
EXPORT void hipify_lane_ockl_image_store_2Da(const Image* image, const Place* at, const Texel* texel) {
  store(*image, *at, *texel);
}
EXPORT void hipify_lane_ockl_image_store_3D(const Image* image, const Place* at, const Texel* texel) {
  store(*image, *at, *texel);
}

// HIP's headers work out the size of a texel from HSA's numbers for the type and the order of its channels.
EXPORT int hipify_lane_ockl_image_channel_data_type_1D(const Image* image) {
  constexpr int kSigned8 = 8, kUnsigned8 = 11, kHalf = 14;
  const int doublings = image->format.channel_size / 2;
  if (image->format.kind == hipChannelFormatKindFloat) return kHalf + doublings - 1;
  return (image->format.kind == hipChannelFormatKindSigned ? kSigned8 : kUnsigned8) + doublings;
}

EXPORT int hipify_lane_ockl_image_channel_order_1D(const Image* image) {
  constexpr int kR = 1, kRg = 3, kRgba = 8;
  return image->format.channels == 1 ? kR : image->format.channels == 2 ? kRg : kRgba;
}

#define SAME_AS_1D(query, shape)                                            \
  EXPORT int hipify_lane_ockl_image_##query##_##shape(const Image* image) { \
    return hipify_lane_ockl_image_##query##_1D(image);                      \
  }
SAME_AS_1D(channel_data_type, 2D)
SAME_AS_1D(channel_data_type, 2Da)
SAME_AS_1D(channel_data_type, 3D)
SAME_AS_1D(channel_order, 2D)
SAME_AS_1D(channel_order, 2Da)
SAME_AS_1D(channel_order, 3D)
#undef SAME_AS_1D
}  // namespace simulator
