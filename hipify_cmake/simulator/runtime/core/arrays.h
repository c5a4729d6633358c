// Arrays, and the view of memory that a texture or a surface has.
#pragma once

#include "core/calls.h"
#include "core/operations.h"

namespace simulator {
struct TexelFormat {
  // Refuses what HIP refuses.
  static TexelFormat of(const hipChannelFormatDesc& description);
  size_t size() const { return channels * channel_size; }

  hipChannelFormatKind kind;
  int channels, channel_size;
};

struct Array {
  ~Array();
  // From a position whose x is in bytes.
  Pitched part(hipPos position, hipExtent extent) const;

  hipChannelFormatDesc description;
  TexelFormat format;
  hipExtent extent;  // As it was asked for: 0 along an axis that the array lacks.
  unsigned flags;
  Pitched memory;
};

// What the handle of a texture or a surface points to. device/images.cpp reads it.
struct Image {
  Pitched memory;
  TexelFormat format;
  int size[3];
  hipTextureDesc sampling;  // As it takes effect.
  hipResourceDesc given_resource;
  hipTextureDesc given_sampling;
};

using Arrays = Handles<Array, hipArray_t>;
using Images = Handles<Image, void*>;
}  // namespace simulator
