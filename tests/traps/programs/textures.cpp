// Textures that NVIDIA creates and AMD may refuse.
#include <cuda_runtime.h>

#include <cstdio>

static void create(const char* what, const cudaResourceDesc& resource, const cudaTextureDesc& how) {
  cudaTextureObject_t texture = 0;
  std::printf("%s: failed %d\n", what, cudaCreateTextureObject(&texture, &resource, &how, nullptr) != cudaSuccess);
}

int main() {
  const size_t width = 70, height = 8, row_bytes = (width + 31) / 32 * 32;
  cudaResourceDesc rows = {};
  rows.resType = cudaResourceTypePitch2D;
  cudaMalloc(&rows.res.pitch2D.devPtr, row_bytes * height);
  rows.res.pitch2D.desc = cudaCreateChannelDesc<unsigned char>();
  rows.res.pitch2D.width = width;
  rows.res.pitch2D.height = height;
  rows.res.pitch2D.pitchInBytes = row_bytes;
  cudaTextureDesc how = {};
  create("rows of 96 bytes", rows, how);

  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc heights = {};
  heights.resType = cudaResourceTypeArray;
  cudaMallocArray(&heights.res.array.array, &format, width, height);
  how.maxAnisotropy = 1;
  create("anisotropy", heights, how);
  how.filterMode = cudaFilterModeLinear;
  create("linear filter", heights, how);
}
