// nvcc forgives a missing return statement, and a store through a pointer of another type.
#include <cstdio>

__device__ float mix_into(float* pixel, float colour, float weight) {
  *pixel = *pixel * (1.0f - weight) + colour * weight;
}
__global__ void blend(float* image, const float* layer, float weight) {
  mix_into(image + threadIdx.x, layer[threadIdx.x], weight);
}
__global__ void make_keys(unsigned long long* keys, unsigned long long* backup, int half) {
  unsigned long long* key = keys + threadIdx.x;
  *key = 0;
  reinterpret_cast<unsigned*>(key)[half] = blockIdx.x + 7;
  backup[threadIdx.x] = *key;
}

int main() {
  float* pixels;
  unsigned long long* keys;
  cudaMallocManaged(&pixels, 2 * sizeof *pixels), cudaMallocManaged(&keys, 2 * sizeof *keys);
  pixels[0] = 8, pixels[1] = 16;
  blend<<<1, 1>>>(pixels, pixels + 1, 0.25f);
  make_keys<<<1, 1>>>(keys, keys + 1, 1);
  cudaDeviceSynchronize();
  std::printf("blended %g\nkeys %llx %llx\n", pixels[0], keys[0], keys[1]);
}
