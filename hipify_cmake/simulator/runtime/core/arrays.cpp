#include "core/arrays.h"

#include "core/arena.h"
#include "core/regions.h"

namespace simulator {
TexelFormat TexelFormat::of(const hipChannelFormatDesc& description) {
  int channels = 0;
  for (const int bits : {description.x, description.y, description.z, description.w}) {
    require(bits == 0 || bits == description.x);
    channels += bits != 0;
  }
  require(channels == 1 || channels == 2 || channels == 4);
  require(description.x == 16 || description.x == 32 ||
          (description.x == 8 && description.f != hipChannelFormatKindFloat));
  return {description.f, channels, description.x / 8};
}

Array::~Array() {
  if (!region_around(memory.start)) return;
  const Region region = withdraw_allocation(memory.start);
  arena_release(region.start, region.size);
}

Pitched Array::part(hipPos position, hipExtent wanted) const {
  require(position.x + wanted.width <= memory.row_pitch &&
          position.y + wanted.height <= std::max<size_t>(extent.height, 1) &&
          position.z + wanted.depth <= std::max<size_t>(extent.depth, 1));
  return {memory.row(position.y, position.z) + position.x, memory.row_pitch, memory.slice_pitch};
}
}  // namespace simulator
