__constant__ float weights[4];
__device__ int counter;
__global__ void count(int step) { counter += step; }
template <class T>
__global__ void clear(T* out) {
  *out = 0;
}

void call_overloads(cudaStream_t stream, cudaGraph_t graph, cudaMemPool_t pool, void** arguments) {
  float *data, host[4];
  const float* constant;
  size_t bytes;
  int blocks, threads;
  cudaMalloc(&data, 4), cudaMalloc(&constant, 4), cudaMallocManaged(&data, 4), cudaMallocPitch(&data, &bytes, 4, 4);
  cudaMallocHost(&data, 4), cudaMallocHost(&data, 4, cudaHostAllocMapped), cudaMallocHost((void**)&data, 4);
  cudaHostAlloc(&data, 4, cudaHostAllocDefault), cudaHostGetDevicePointer(&data, host, 0);
  cudaMallocAsync(&data, 4, stream), cudaMallocAsync(&data, 4, pool, stream);
  cudaMallocFromPoolAsync(&data, 4, pool, stream), cudaStreamAttachMemAsync(stream, data);
  cudaMemsetAsync(data, 0, 4), cudaMemcpyAsync(data, host, 4, cudaMemcpyDefault);

  cudaMemcpyToSymbol(weights, host, sizeof host), cudaMemcpyFromSymbol(&blocks, counter, sizeof blocks);
  cudaMemcpyToSymbolAsync(weights, host, 4), cudaMemcpyFromSymbolAsync(host, weights, 4);
  cudaMemcpyToSymbolAsync(weights, host, 4, 0, cudaMemcpyHostToDevice);
  cudaMemcpyFromSymbolAsync(host, weights, 4, 0, cudaMemcpyDeviceToHost, stream);
  cudaGetSymbolAddress((void**)&data, weights), cudaGetSymbolSize(&bytes, counter);

  cudaFuncAttributes attributes;
  cudaFuncGetAttributes(&attributes, count), cudaFuncGetAttributes(&attributes, clear<int>);
  cudaFuncSetAttribute(clear<float>, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024);
  cudaFuncSetAttribute(&count, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
  cudaFuncSetCacheConfig(count, cudaFuncCachePreferL1), cudaLaunchKernel(count, 1, 32, arguments);
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, count, 128, 0);
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, clear<int>, 128, 0, cudaOccupancyDefault);
  cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, count);
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(&blocks, &threads, count, [](int size) { return size * 4; });

  cudaEvent_t event;
  cudaEventCreate(&event, cudaEventDisableTiming), cudaEventRecord(event), cudaStreamWaitEvent(stream, event);
  cudaGraphExec_t instance;
  cudaGraphInstantiate(&instance, graph), cudaGraphInstantiate(&instance, graph, nullptr, nullptr, 0);
  cudaStreamCaptureStatus status;
  cudaStreamGetCaptureInfo(stream, &status);
  cudaArray_t array;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float4>();
  cudaMallocArray(&array, &format, 4), cudaMalloc3DArray(&array, &format, make_cudaExtent(4, 4, 4));
}
