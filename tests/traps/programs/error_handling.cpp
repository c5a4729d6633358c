// What counts as the last error, and the codes that programs compare with.
#include <cuda.h>
#include <cuda_runtime.h>

#include <atomic>
#include <cstdio>
#include <vector>

static std::atomic<bool> may_finish{false};

static void show(const char* what, cudaError_t expected) {
  cudaFree(nullptr);
  std::printf("%s: %d\n", what, cudaGetLastError() == expected);
}

int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaLaunchHostFunc(stream, [](void*) { while (!may_finish) {} }, nullptr);
  cudaSetDevice(99);
  std::printf("busy: %d\n", cudaStreamQuery(stream) == cudaErrorNotReady);
  std::printf("busy hides no error: %d\n", cudaGetLastError() == cudaErrorInvalidDevice);
  cudaStreamQuery(stream);
  std::printf("busy is no error: %d\n", cudaGetLastError() == cudaSuccess);
  may_finish = true, cudaStreamSynchronize(stream);

  int value;
  cudaRuntimeGetVersion(nullptr), show("no place for the version", cudaErrorInvalidValue);
  cudaDeviceGetAttribute(&value, cudaDevAttrComputeCapabilityMajor, 99), show("no such device", cudaErrorInvalidDevice);
  cudaFree(&value), show("freeing the stack", cudaErrorInvalidValue);

  std::vector<char> bytes(1 << 16);
  cudaHostRegister(bytes.data(), bytes.size(), 0), show("registered", cudaSuccess);
  cudaHostRegister(bytes.data(), bytes.size(), 0), show("registered twice", cudaErrorHostMemoryAlreadyRegistered);
  cudaHostUnregister(bytes.data()), show("unregistered", cudaSuccess);
  cudaHostUnregister(bytes.data()), show("unregistered twice", cudaErrorHostMemoryNotRegistered);

  // A program that copes with a failure of the driver API does not clear the runtime's error.
  CUdeviceptr huge;
  CUdevice device;
  CUmemorytype type;
  std::printf("the driver fails: %d %d\n", cuDeviceGet(&device, 99) != CUDA_SUCCESS,
              cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CUdeviceptr(&value)) != CUDA_SUCCESS);
  show("no error after the driver's questions", cudaSuccess);
  cuMemAlloc(&huge, size_t(1) << 46), show("no error after the driver's allocation", cudaSuccess);
}
