// An error stays until it is read, whatever succeeds in between. Each thread has one, for all units.
#include <cuda_profiler_api.h>

#include <cstdio>
#include <memory>
#include <thread>

extern "C" void fail_in_c(void);
cudaError_t read_in_library();

__global__ void advance(float* x) { x[threadIdx.x] += 1.0f; }
template <class T> __global__ void clear(T* x) { x[threadIdx.x] = 0; }
#define LAUNCH(kernel, threads, ...) kernel<<<1, threads>>>(__VA_ARGS__)

void show(const char* what) {
  const bool peeked = cudaPeekAtLastError() != cudaSuccess;
  const bool read = cudaGetLastError() != cudaSuccess;
  std::printf("%s: peeked %d, read %d, left %d\n", what, peeked, read, cudaGetLastError() != cudaSuccess);
}

int main() {
  float *x, value = 0;
  void* huge;
  int device;
  cudaMalloc(&x, 1024);
  std::unique_ptr<float, decltype(&cudaFree)> owner(x, cudaFree);
  show("nothing");
  advance<<<1, 2048>>>(x), cudaDeviceSynchronize(), show("launch, then wait");
  LAUNCH(clear, 0, x), LAUNCH(clear, 1, x), show("launch, then launch");
  advance<<<0, 1>>>(x), ::cudaMemcpy(&value, x, 4, cudaMemcpyDeviceToHost), show("launch, then copy");
  cudaMalloc(&huge, size_t(1) << 46), cudaGetDevice(&device), show("allocation");

  cudaMalloc(&huge, size_t(1) << 46), cudaSetDevice(99), cudaMemset(x, 0, 4);
  std::printf("the later one wins: %d\n", cudaGetLastError() == cudaErrorInvalidDevice);

  fail_in_c(), cudaDeviceSynchronize();
  std::printf("from C to a library: %d\n", read_in_library() == cudaErrorInvalidDevice), show("after that");

  cudaSetDevice(99), cudaDeviceSynchronize();
  std::thread([] { show("another thread"); }).join();
  show("this thread");
  std::thread([] { cudaSetDevice(99); }).join();
  show("after another thread's");

  cudaPointerAttributes attributes;
  cudaSetDevice(99), cudaPointerGetAttributes(&attributes, nullptr), cudaProfilerStop();
  std::printf("past adapters: %d\n", cudaGetLastError() == cudaErrorInvalidDevice);
}
