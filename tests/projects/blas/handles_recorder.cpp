// Takes the place of ROCm's functions for handles.cpp. A stream's hundreds are the capture that it is in.
#include "record.h"

RECORD(rocblas_set_workspace, 3)
RECORD(hipblasSgelsBatched, 12)
RECORD(hipEventRecord, 2)
RECORD(hipStreamWaitEvent, 3)
RECORD(hipFree, 1)

static long current;

extern "C" {
int rocblas_get_pointer_mode(long, int* mode) { return *mode = 0; }
int rocblas_get_stream(long, long* stream) { return *stream = current, 0; }
int rocblas_set_stream(long, long stream) { return std::printf("rocblas_set_stream %ld\n", current = stream) < 0; }
int hipStreamGetCaptureInfo(long stream, int* state, long* capture) { return *state = (*capture = stream / 100) > 0, 0; }
int hipEventCreateWithFlags(long* event) { return *event = 7, 0; }
int hipEventDestroy() { return 0; }
int hipStreamDestroy() { return 0; }
int hipGetLastError() { return 0; }
int hipMalloc(long* buffer, long bytes) { return std::printf("hipMalloc %ld %ld\n", *buffer = 6000, bytes) < 0; }
}
