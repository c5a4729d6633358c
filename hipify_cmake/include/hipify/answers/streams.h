// Order between streams, and which streams still exist. From ROCm 7, a call with a destroyed one may crash.
#ifndef HIPIFY_ANSWERS_STREAMS_H
#define HIPIFY_ANSWERS_STREAMS_H

#include <hipify/answers/last_error.h>
#include <hipify/answers/notes.h>

// Makes the later work of one stream wait for the earlier work of another.
static inline hipError_t hipifyFollow(hipStream_t later, hipStream_t earlier) {
  hipEvent_t event;
  hipError_t status = hipEventCreateWithFlags(&event, hipEventDisableTiming);
  if (status != hipSuccess) return status;
  status = hipEventRecord(event, earlier);
  if (status == hipSuccess) status = hipStreamWaitEvent(later, event, 0);
  (void)hipEventDestroy(event);
  return status;
}

// Only a stream that somebody watches is noted.
HIPIFY_PROGRAM_WIDE struct hipifyNotes hipifyLiveStreams;

static inline void hipifyWatch(hipStream_t stream) {
  hipifyNoteOf(&hipifyLiveStreams, stream, sizeof(struct hipifyNote));
}
static inline int hipifyIsLive(hipStream_t watched) { return !watched || hipifyNoteOf(&hipifyLiveStreams, watched, 0); }

HIPIFY_AROUND(hipError_t, hipStreamDestroy, (hipStream_t stream),
              (hipifyForget(&hipifyLiveStreams, stream), hipifyKeep(original(stream))))

#endif
