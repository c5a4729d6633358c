// The decompression engine of CUDA 12.8. Programs ask whether a GPU has one, and no AMD GPU does.
#ifndef HIPIFY_RUNTIME_DECOMPRESSION_H
#define HIPIFY_RUNTIME_DECOMPRESSION_H

#include <stddef.h>

typedef enum hipifyMemDecompressAlgorithm {
  hipifyMemDecompressUnsupported = 0,
  hipifyMemDecompressDeflate = 1,
  hipifyMemDecompressSnappy = 2,
  hipifyMemDecompressLz4 = 4
} hipifyMemDecompressAlgorithm;

// Asks for no usage at all.
enum { hipifyMemUsageDecompress = 0 };

typedef struct hipifyMemDecompressParams {
  size_t srcNumBytes, dstNumBytes;
  __UINT32_TYPE__* dstActBytes;
  const void* src;
  void* dst;
  hipifyMemDecompressAlgorithm algo;
  unsigned char padding[20];
} hipifyMemDecompressParams;

static inline hipError_t hipifyMemBatchDecompressAsync(hipifyMemDecompressParams* batch, size_t count, unsigned flags,
                                                       size_t* failed, hipStream_t stream) {
  (void)batch, (void)count, (void)flags, (void)stream;
  if (failed) *failed = (size_t)-1;  // The failure is of no one operation.
  return hipErrorNotSupported;
}

#endif
