// fft_input.h for the functions of cufftXt.h.
#ifndef HIPIFY_ANSWERS_FFT_XT_INPUT_H
#define HIPIFY_ANSWERS_FFT_XT_INPUT_H

#include <hipfft/hipfft.h>

#ifdef __cplusplus
extern "C" {
#endif

static inline size_t hipifyFftXtRealSize(hipDataType type) {
  return type == HIP_R_16F ? 2 : type == HIP_R_32F ? sizeof(float) : type == HIP_R_64F ? sizeof(double) : 0;
}

HIPIFY_AROUND(hipfftResult, hipfftXtMakePlanMany,
              (hipfftHandle plan, int rank, long long* sizes, long long* input, long long inStride,
               long long inDistance, hipDataType inType, long long* output, long long outStride, long long outDistance,
               hipDataType outType, long long batch, size_t* work, hipDataType execution),
              hipifyFftNoteInput(original(plan, rank, sizes, input, inStride, inDistance, inType, output, outStride,
                                          outDistance, outType, batch, work, execution),
                                 &plan,
                                 hipifyFftXtRealSize(inType) *
                                     hipifyFftSpan64(rank, sizes, input, inStride, inDistance, batch)))

// What a callback loads need not have the plan's type or size, so it cannot be copied.
static inline hipfftResult hipifyFftNoteCallback(hipfftResult status, hipfftHandle plan, hipfftXtCallbackType type) {
  const int loadsReals = type == HIPFFT_CB_LD_REAL || type == HIPFFT_CB_LD_REAL_DOUBLE;
  return loadsReals ? hipifyFftNoteInput(status, &plan, 0) : status;
}
HIPIFY_AROUND(hipfftResult, hipfftXtSetCallback,
              (hipfftHandle plan, void** callbacks, hipfftXtCallbackType type, void** data),
              hipifyFftNoteCallback(original(plan, callbacks, type, data), plan, type))

static inline hipfftResult hipifyFftXtExec(hipfftHandle plan, void* input, void* output, int direction) {
  const hipfftResult status = hipifyFftCopyInput(plan, &input, output);
  return status == HIPFFT_SUCCESS ? hipfftXtExec(plan, input, output, direction) : status;
}

#ifdef __cplusplus
}
#endif

#endif
