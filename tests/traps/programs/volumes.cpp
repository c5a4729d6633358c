// Arrays that NVIDIA allocates and AMD may refuse.
#include <cuda_runtime.h>

#include <cstdio>

int main() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
  cudaArray_t sky, strip;
  cudaMipmappedArray_t levels;
  std::printf("cubemap: failed %d\n", cudaMalloc3DArray(&sky, &format, make_cudaExtent(8, 8, 6), cudaArrayCubemap) != cudaSuccess);
  std::printf("mipmaps: failed %d\n", cudaMallocMipmappedArray(&levels, &format, make_cudaExtent(8, 8, 0), 3) != cudaSuccess);
  std::printf("wide: failed %d\n", cudaMallocArray(&strip, &format, 20000, 2) != cudaSuccess);
}
