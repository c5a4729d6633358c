// Says so when the host's address of registered memory is copied to the GPU, in a table or a struct. It cannot be
// exchanged as a launch's argument is, since nothing tells it from a number. See registered_memory.h.
#ifndef HIPIFY_ANSWERS_COPIED_POINTERS_H
#define HIPIFY_ANSWERS_COPIED_POINTERS_H

#include <hipify/answers/early_calls.h>
#include <hipify/answers/pointers.h>
#include <hipify/answers/registered_memory.h>

// A longer copy is most likely data, and reading it would cost time.
enum { hipifyMostBytesOfPointers = 1024 };

HIPIFY_RARELY void hipifyLookForHostAddresses(const char* source, size_t bytes) {
  hipPointerAttribute_t is;
  size_t at;
  // Programs get away with the wrong direction, so the source may be memory that the host cannot read.
  if (hipify_hipPointerGetAttributes(&is, source) != hipSuccess || is.type != hipifyMemoryTypeUnregistered) return;
  for (at = 0; at + sizeof(void*) <= bytes; at += sizeof(void*)) {
    void* word;
    __builtin_memcpy(&word, source + at, sizeof word);
    if (word && hipifyAddressOnDevice(word) != word)
      HIPIFY_TELL(
          "a copy of %zu bytes takes the host's address of memory from cudaHostRegister to the GPU, and a"
          " kernel that follows it faults. Copy the address from cudaHostGetDevicePointer.",
          bytes);
  }
}

static inline hipError_t hipifyCheckCopy(hipError_t status, const void* source, size_t bytes, hipMemcpyKind kind) {
  const int mayGoToDevice = kind == hipMemcpyHostToDevice || kind == hipMemcpyDefault;
  if (status == hipSuccess && mayGoToDevice && bytes <= hipifyMostBytesOfPointers && hipifyHasNotes(&hipifyMovedRanges))
    hipifyLookForHostAddresses((const char*)source, bytes);
  return hipifyKeep(hipifyExplainUnknown(status));
}

HIPIFY_AROUND(hipError_t, hipMemcpy, (void* to, const void* from, size_t bytes, hipMemcpyKind kind),
              hipifyCheckCopy(original(to, from, bytes, kind), from, bytes, kind))
HIPIFY_AROUND(hipError_t, hipMemcpyAsync,
              (void* to, const void* from, size_t bytes, hipMemcpyKind kind, hipStream_t stream),
              hipifyCheckCopy(original(to, from, bytes, kind, stream), from, bytes, kind))
HIPIFY_AROUND(hipError_t, hipMemcpyToSymbol,
              (const void* symbol, const void* from, size_t bytes, size_t offset, hipMemcpyKind kind),
              hipifyCheckCopy(original(symbol, from, bytes, offset, kind), from, bytes, kind))
HIPIFY_AROUND(hipError_t, hipMemcpyToSymbolAsync,
              (const void* symbol, const void* from, size_t bytes, size_t offset, hipMemcpyKind kind,
               hipStream_t stream),
              hipifyCheckCopy(original(symbol, from, bytes, offset, kind, stream), from, bytes, kind))

#endif
