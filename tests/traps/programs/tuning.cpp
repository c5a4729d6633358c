// A program tunes the device before its work. None of this changes a result.
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>

#define SHOW(...) std::printf("line %d: %d\n", __LINE__, int(__VA_ARGS__))

int main() {
  unsigned flags = 0;
  size_t bytes = 0;
  SHOW(cuInit(0));
  SHOW(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_BLOCKING_SYNC));
  SHOW(cudaGetDeviceFlags(&flags));
  SHOW((flags & cudaDeviceScheduleMask) == cudaDeviceScheduleBlockingSync);
  SHOW(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20));
  SHOW(cudaDeviceGetLimit(&bytes, cudaLimitMallocHeapSize));
  SHOW(bytes >> 20);

  char* table;
  cudaStream_t stream;
  cudaMallocManaged(&table, 1 << 16), cudaStreamCreate(&stream);
  cudaStreamAttrValue wish = {};
  wish.accessPolicyWindow.base_ptr = table;
  wish.accessPolicyWindow.num_bytes = 1 << 16;
  wish.accessPolicyWindow.hitRatio = 0.5f;
  wish.accessPolicyWindow.hitProp = cudaAccessPropertyPersisting;
  wish.accessPolicyWindow.missProp = cudaAccessPropertyStreaming;
  SHOW(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &wish));
  SHOW(cudaStreamAttachMemAsync(stream, table, 0, cudaMemAttachSingle));
  SHOW(cudaStreamSynchronize(stream));
  SHOW(cudaGetLastError());
}
