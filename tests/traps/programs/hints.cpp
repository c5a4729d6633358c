// Calls that change no result succeed, and what they set reads back. Any address has attributes.
#include <cuda.h>
#include <cudaProfiler.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>

#include <cstdio>

static void set_and_get(const char* name, cudaLimit limit, size_t wish) {
  size_t value = 0;
  const int set = cudaDeviceSetLimit(limit, wish), got = cudaDeviceGetLimit(&value, limit);
  std::printf("%s: %d %d %zu\n", name, set, got, value);
}

static void describe(const char* name, const void* pointer) {
  cudaPointerAttributes is;
  const int status = cudaPointerGetAttributes(&is, pointer);
  std::printf("%s: %d, unregistered %d, device %d, on the device %d, on the host %d\n", name, status,
              is.type == cudaMemoryTypeUnregistered, is.device, is.devicePointer != nullptr, is.hostPointer != nullptr);
}

int main() {
  cudaFree(nullptr);
  std::printf("profiler: %d %d %d %d\n", cudaProfilerStart(), cudaProfilerStop(), cuProfilerStart(), cuProfilerStop());
  set_and_get("printf", cudaLimitPrintfFifoSize, 1 << 24);
  set_and_get("fetch", cudaLimitMaxL2FetchGranularity, 32);
  set_and_get("persisting", cudaLimitPersistingL2CacheSize, 0);
  set_and_get("pending", cudaLimitDevRuntimePendingLaunchCount, 4096);

  size_t bytes = 0;
  const int set = cuCtxSetLimit(CU_LIMIT_PRINTF_FIFO_SIZE, 1 << 25);
  cudaDeviceGetLimit(&bytes, cudaLimitPrintfFifoSize);
  std::printf("through the driver: %d %zu\n", set, bytes);

  cudaFuncCache cache;
  cudaDeviceSetCacheConfig(cudaFuncCachePreferShared), cudaDeviceGetCacheConfig(&cache);
  std::printf("cache reads back: %d\n", cache == cudaFuncCachePreferShared);

  void* none = &bytes;
  const int status = cudaMallocManaged(&none, 0);
  std::printf("no bytes: %d, null %d\n", status, none == nullptr);
  describe("stack", &bytes);
  describe("null", nullptr);
  std::printf("last error: %d\n", cudaGetLastError());
}
