// The block size that the occupancy calculator suggests can be launched, and keeps to the caller's limit.
#include <cstdio>

__global__ void __launch_bounds__(256) bounded(int* count) { atomicAdd(count, 1); }
template <int Most> __global__ void __launch_bounds__(Most) bounded_by(int* count) { atomicAdd(count, 1); }
__global__ void unbounded(int* count) { atomicAdd(count, 1); }

int *count, blocks, threads;

void show(const char* what, void (*kernel)(int*), int most) {
  *count = 0;
  kernel<<<1, threads>>>(count), cudaDeviceSynchronize();
  std::printf("%s: within %d, has blocks %d, ran %d, error %d\n", what, threads <= most, blocks > 0, *count == threads,
              cudaGetLastError());
}

int main() {
  cudaMallocManaged(&count, sizeof *count);
  cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded), show("launch bounds", bounded, 256);
  cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded_by<96>, 0, 512), show("odd bounds", bounded_by<96>, 96);
  cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, unbounded, 0, 96), show("limit", unbounded, 96);
  cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, unbounded, 0, 10), show("small limit", unbounded, 10);
  cudaOccupancyMaxPotentialBlockSizeWithFlags(&blocks, &threads, bounded), show("with flags", bounded, 256);
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(&blocks, &threads, bounded, [](int size) { return size * 4; });
  show("variable shared memory", bounded, 256);
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 512, 0);
  std::printf("blocks beyond the bounds fit: %d\n", blocks > 0);
}
