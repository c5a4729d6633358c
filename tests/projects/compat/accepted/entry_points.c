// Code for CUDA 12.8 that asks for a decompression engine, and loads the driver's functions by name.
#include <cuda.h>
#include <cuda_runtime_api.h>

#ifndef WITHOUT_NEWER_NAMES
cudaError_t load_mem_create(void** function) {
  return cudaGetDriverEntryPoint("cuMemCreate", function, cudaEnableDefault, NULL);
}
#endif

void ask_for_decompression(struct cudaMemPoolProps* pool, CUmemAllocationProp* allocation) {
  pool->usage |= cudaMemPoolCreateUsageHwDecompress;
  allocation->allocFlags.usage = CU_MEM_CREATE_USAGE_HW_DECOMPRESS;
}
