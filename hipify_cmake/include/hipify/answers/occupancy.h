// The block size that CUDA suggests can be launched. HIP overlooks the kernel's __launch_bounds__, and rounds the
// caller's limit up to whole wavefronts.
#ifndef HIPIFY_ANSWERS_OCCUPANCY_H
#define HIPIFY_ANSWERS_OCCUPANCY_H

#include <hipify/answers/last_error.h>

typedef hipError_t (*hipifyBlockSizer)(int*, int*, const void*, size_t, int);

static inline hipError_t hipifySuggestBlockSize(hipifyBlockSizer suggest, int* blocks, int* threads, const void* kernel,
                                                size_t shared, int limit) {
  hipFuncAttributes attributes;
  hipError_t status = hipFuncGetAttributes(&attributes, kernel);
  if (status != hipSuccess) return status;
  if (limit <= 0 || limit > attributes.maxThreadsPerBlock) limit = attributes.maxThreadsPerBlock;
  status = hipifyKeep(suggest(blocks, threads, kernel, shared, limit));
  if (status == hipSuccess && *threads > limit) *threads = limit;
  return status;
}

HIPIFY_AROUND(hipError_t, hipOccupancyMaxPotentialBlockSize,
              (int* blocks, int* threads, const void* kernel, size_t shared, int limit),
              hipifySuggestBlockSize(original, blocks, threads, kernel, shared, limit))

#endif
