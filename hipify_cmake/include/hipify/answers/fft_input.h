// cuFFT keeps the input of a real-to-complex transform that is not in place. rocFFT's interface allows it to be
// overwritten, so such a transform runs on a copy. For that, the size of each plan's input is noted.
#ifndef HIPIFY_ANSWERS_FFT_INPUT_H
#define HIPIFY_ANSWERS_FFT_INPUT_H

#include <hip/hip_runtime_api.h>
#include <hipify/answers/notes.h>

#ifdef __cplusplus
extern "C" {
#endif

struct hipifyFftPlan {
  struct hipifyNote note;
  size_t inputBytes;  // 0 if the input needs no copy
  hipStream_t stream;
  void* copy;
};
HIPIFY_PROGRAM_WIDE struct hipifyNotes hipifyFftPlans;

static inline struct hipifyFftPlan* hipifyFftNoteOf(hipfftHandle handle) {
  return (struct hipifyFftPlan*)hipifyNoteOf(&hipifyFftPlans, handle, sizeof(struct hipifyFftPlan));
}

static inline void hipifyFftForget(hipfftHandle handle) {
  const struct hipifyFftPlan* plan = hipifyFftNoteOf(handle);
  if (plan && plan->copy) (void)hipFree(plan->copy);
  hipifyForget(&hipifyFftPlans, handle);
}

// `handle` is read only after the call that gave `status`, which may have made it.
static inline hipfftResult hipifyFftNoteInput(hipfftResult status, const hipfftHandle* handle, size_t bytes) {
  struct hipifyFftPlan* plan;
  if (status != HIPFFT_SUCCESS) return status;
  if (!(plan = hipifyFftNoteOf(*handle))) return HIPFFT_ALLOC_FAILED;
  if (plan->copy) (void)hipFree(plan->copy);
  plan->copy = NULL;
  plan->inputBytes = bytes;
  return status;
}

static inline hipfftResult hipifyFftNoteStream(hipfftResult status, hipfftHandle handle, hipStream_t stream) {
  struct hipifyFftPlan* plan;
  if (status != HIPFFT_SUCCESS) return status;
  if (!(plan = hipifyFftNoteOf(handle))) return HIPFFT_ALLOC_FAILED;
  plan->stream = stream;
  return status;
}

static inline size_t hipifyFftRealSize(hipfftType type) {
  return type == HIPFFT_R2C ? sizeof(float) : type == HIPFFT_D2Z ? sizeof(double) : 0;
}

// The number of elements from the first that a plan reads to the last. Without `embedding`, they lie packed.
#define HIPIFY_DEFINE(name, Index)                                                                              \
  static inline size_t name(int rank, const Index* sizes, const Index* embedding, Index stride, Index distance, \
                            Index batch) {                                                                      \
    size_t last = 0;                                                                                            \
    int axis;                                                                                                   \
    if (!sizes || rank > 3) return 0;                                                                           \
    for (axis = 0; axis < rank; ++axis) last = last * (embedding ? embedding : sizes)[axis] + sizes[axis] - 1;  \
    return embedding ? last * stride + (size_t)(batch - 1) * distance + 1 : (last + 1) * batch;                 \
  }
HIPIFY_DEFINE(hipifyFftSpan, int)
HIPIFY_DEFINE(hipifyFftSpan64, long long)
#undef HIPIFY_DEFINE

// hipfftPlan* makes a handle, and hipfftMakePlan* takes one. `elements` counts the input.
#define HIPIFY_PLANNER(name, elements, parameters, ...)                                                    \
  HIPIFY_AROUND(hipfftResult, hipfftPlan##name, (hipfftHandle * plan, HIPIFY_LIST parameters),             \
                hipifyFftNoteInput(original(plan, __VA_ARGS__), plan, hipifyFftRealSize(type) * elements)) \
  HIPIFY_MAKER(name, elements, parameters, __VA_ARGS__)
#define HIPIFY_MAKER(name, elements, parameters, ...)                                                          \
  HIPIFY_AROUND(hipfftResult, hipfftMakePlan##name, (hipfftHandle plan, HIPIFY_LIST parameters, size_t* work), \
                hipifyFftNoteInput(original(plan, __VA_ARGS__, work), &plan, hipifyFftRealSize(type) * elements))
#define HIPIFY_LIST(...) __VA_ARGS__
#define HIPIFY_LAYOUT(Index)                                                                               \
  (int rank, Index* sizes, Index* input, Index inStride, Index inDistance, Index* output, Index outStride, \
   Index outDistance, hipfftType type, Index batch)
#define HIPIFY_LAID_OUT rank, sizes, input, inStride, inDistance, output, outStride, outDistance, type, batch
HIPIFY_PLANNER(1d, nx* batch, (int nx, hipfftType type, int batch), nx, type, batch)
HIPIFY_PLANNER(2d, nx* ny, (int nx, int ny, hipfftType type), nx, ny, type)
HIPIFY_PLANNER(3d, nx * ny * nz, (int nx, int ny, int nz, hipfftType type), nx, ny, nz, type)
HIPIFY_PLANNER(Many, hipifyFftSpan(rank, sizes, input, inStride, inDistance, batch), HIPIFY_LAYOUT(int),
               HIPIFY_LAID_OUT)
HIPIFY_MAKER(Many64, hipifyFftSpan64(rank, sizes, input, inStride, inDistance, batch), HIPIFY_LAYOUT(long long),
             HIPIFY_LAID_OUT)
#undef HIPIFY_PLANNER
#undef HIPIFY_MAKER
#undef HIPIFY_LIST
#undef HIPIFY_LAYOUT
#undef HIPIFY_LAID_OUT

HIPIFY_AROUND(hipfftResult, hipfftSetStream, (hipfftHandle plan, hipStream_t stream),
              hipifyFftNoteStream(original(plan, stream), plan, stream))
HIPIFY_AROUND(hipfftResult, hipfftDestroy, (hipfftHandle plan), (hipifyFftForget(plan), original(plan)))

// Puts a copy in the place of *input, where the plan needs one.
static inline hipfftResult hipifyFftCopyInput(hipfftHandle handle, void** input, const void* output) {
#ifndef HIPIFY_FFT_MAY_OVERWRITE
  struct hipifyFftPlan* plan = handle && *input && *input != output ? hipifyFftNoteOf(handle) : NULL;
  if (!plan || !plan->inputBytes) return HIPFFT_SUCCESS;
  if (!plan->copy) {
    // Only the relaxed mode may allocate while a stream is captured.
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    hipError_t status;
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    status = hipMalloc(&plan->copy, plan->inputBytes);
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    if (status != hipSuccess) {
      HIPIFY_TELL(
          "there is no room for a copy of the %zu bytes that an FFT reads. If they may be overwritten, define"
          " HIPIFY_FFT_MAY_OVERWRITE.",
          plan->inputBytes);
      return HIPFFT_ALLOC_FAILED;
    }
  }
  if (hipMemcpyAsync(plan->copy, *input, plan->inputBytes, hipMemcpyDefault, plan->stream) != hipSuccess)
    return HIPFFT_EXEC_FAILED;
  *input = plan->copy;
#endif
  return HIPFFT_SUCCESS;
}

#define HIPIFY_DEFINE(kind, Real, Complex)                                                          \
  static inline hipfftResult hipifyFftExec##kind(hipfftHandle plan, Real* input, Complex* output) { \
    void* source = input;                                                                           \
    const hipfftResult status = hipifyFftCopyInput(plan, &source, output);                          \
    return status == HIPFFT_SUCCESS ? hipfftExec##kind(plan, (Real*)source, output) : status;       \
  }
HIPIFY_DEFINE(R2C, hipfftReal, hipfftComplex)
HIPIFY_DEFINE(D2Z, hipfftDoubleReal, hipfftDoubleComplex)
#undef HIPIFY_DEFINE

#ifdef __cplusplus
}
#endif

#endif
