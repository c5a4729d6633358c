// A rocBLAS handle has one workspace, so its work on two streams must not overlap. cuBLAS's may.
#ifndef HIPIFY_ANSWERS_BLAS_STREAMS_H
#define HIPIFY_ANSWERS_BLAS_STREAMS_H

#include <hip/hip_runtime_api.h>

// The handles that work in a buffer from cublasSetWorkspace.
HIPIFY_PROGRAM_WIDE struct hipifyNotes hipifyBlasBorrowers;

// An event cannot lead into or out of a capture.
static inline int hipifyCanFollow(hipStream_t later, hipStream_t earlier) {
  hipStreamCaptureStatus states[2];
  unsigned long long captures[2] = {0, 0};
  if (hipStreamGetCaptureInfo(later, &states[0], &captures[0]) != hipSuccess) return 0;
  if (hipStreamGetCaptureInfo(earlier, &states[1], &captures[1]) != hipSuccess) return 0;
  return states[0] == states[1] && (states[0] == hipStreamCaptureStatusNone || captures[0] == captures[1]);
}

// A stream that was destroyed has finished its work.
static inline void hipifyBlasHandOver(hipStream_t from, hipStream_t to) {
#ifndef HIPIFY_BLAS_UNORDERED_STREAMS
  if (from != to && hipifyIsLive(from)) {
    const hipError_t earlier = hipGetLastError();
    if (hipifyCanFollow(to, from) && hipifyFollow(to, from) != hipSuccess)
      HIPIFY_TELL(
          "cublasSetStream cannot make the new stream wait for the old one, so their work may share the"
          " handle's workspace. Use one handle for each stream.");
    (void)hipifyFail(earlier);
  }
#endif
}

#endif
