// Textures over a camera's rows, over a part of an image and over a table of floats.
#include <cstdio>
#include <cstring>

struct Image { float* pixels; int width, height; size_t step; };

static cudaTextureObject_t bind(const cudaResourceDesc& resource, bool is_smooth) {
  cudaTextureDesc how;
  std::memset(&how, 0, sizeof how);
  how.addressMode[0] = how.addressMode[1] = cudaAddressModeClamp;
  how.filterMode = static_cast<cudaTextureFilterMode>(is_smooth);
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &resource, &how, nullptr);
  return texture;
}

static cudaResourceDesc describe(const Image& image) {
  cudaResourceDesc resource = {cudaResourceTypePitch2D};
  resource.res.pitch2D = {image.pixels, cudaCreateChannelDesc<float>(), size_t(image.width), size_t(image.height), image.step};
  return resource;
}

__global__ void sample(cudaTextureObject_t texture, float* out) { *out = tex2D<float>(texture, 2.f, 1.5f); }

static void show(const char* what, cudaTextureObject_t texture) {
  float* out;
  cudaMallocManaged(&out, sizeof *out), *out = -1;
  if (texture) sample<<<1, 1>>>(texture, out), cudaDeviceSynchronize();
  std::printf("%s: %g\n", what, *out);
}

int main() {
  float values[512], *pixels;
  for (int i = 0; i < 512; ++i) values[i] = i;
  cudaMalloc(&pixels, sizeof values), cudaMemcpy(pixels, values, sizeof values, cudaMemcpyHostToDevice);
  show("tight rows", bind(describe({pixels, 40, 4, 160}), false));
  show("a part", bind(describe({pixels + 128, 8, 4, 256}), false));
  show("smooth rows", bind(describe({pixels, 64, 4, 256}), true));
  cudaResourceDesc table = {cudaResourceTypeArray};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(&table.res.array.array, &format, 8, 4);
  cudaMemcpy2DToArray(table.res.array.array, 0, 0, values, 32, 32, 4, cudaMemcpyHostToDevice);
  show("smooth table", bind(table, true));
}
