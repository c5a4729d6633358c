// A handle's stream and workspace. Part of blas/adapters.inc.
#include <hipify/answers/blas_streams.h>

static inline HIPIFY_RESULT HIPIFY_OURS(SetWorkspace)(HIPIFY_HANDLE handle, void* workspace, size_t bytes) {
#if HIPIFY_BORROWS_MEMORY
  const HIPIFY_RESULT status = HIPIFY_THEIRS(SetWorkspace, set_workspace)(handle, workspace, bytes);
  if (status != HIPIFY_OK) return status;
  hipifyForget(&hipifyBlasBorrowers, handle);
  if (workspace && bytes && !hipifyNoteOf(&hipifyBlasBorrowers, handle, sizeof(struct hipifyNote)))
    return HIPIFY_STATUS(ALLOC_FAILED, memory_error);
  return status;
#else
  return HIPIFY_OURS(CheckHandle)(handle);
#endif
}

// cuBLAS gives a lent buffer back here, and the user may free it. Work that has that buffer need not be waited for.
static inline HIPIFY_RESULT HIPIFY_OURS(SetStream)(HIPIFY_HANDLE handle, hipStream_t stream) {
  hipStream_t old;
  HIPIFY_RESULT status = HIPIFY_THEIRS(GetStream, get_stream)(handle, &old);
  if (status == HIPIFY_OK) status = HIPIFY_THEIRS(SetStream, set_stream)(handle, stream);
  if (status != HIPIFY_OK) return status;
  hipifyWatch(stream);
  if (hipifyForget(&hipifyBlasBorrowers, handle)) return HIPIFY_OURS(SetWorkspace)(handle, NULL, 0);
  hipifyBlasHandOver(old, stream);
  return status;
}
