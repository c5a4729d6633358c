// cuFFT, where hipFFT differs.
#ifndef HIPIFY_FFT_H
#define HIPIFY_FFT_H

#include <hipify/answers/fft_input.h>
#include <hipify/common/library_property.h>

#define HIPIFY_FFT_VERSION HIPIFY_BY_TOOLKIT(11201, 10900)
#define HIPIFY_FFT_VER_MAJOR (HIPIFY_FFT_VERSION / 1000)
#define HIPIFY_FFT_VER_MINOR (HIPIFY_FFT_VERSION % 1000 / 100)
#define HIPIFY_FFT_VER_PATCH (HIPIFY_FFT_VERSION % 100)
#define HIPIFY_FFT_VER_BUILD 0

// hipFFT leaves this number free and never returns it. Programs compare statuses with it.
// As a constant, clang takes it in a switch without a warning.
#ifdef __cplusplus
constexpr hipfftResult HIPIFY_FFT_LICENSE_ERROR = static_cast<hipfftResult>(15);
#else
#define HIPIFY_FFT_LICENSE_ERROR ((hipfftResult)15)
#endif

static inline hipfftResult hipifyFftGetProperty(hipLibraryPropertyType part, int* value) {
  return hipifyVersionPart(HIPIFY_FFT_VERSION, part, value) ? HIPFFT_SUCCESS : HIPFFT_INVALID_VALUE;
}

static inline hipfftResult hipifyFftGetVersion(int* version) {
  if (!version) return HIPFFT_INVALID_VALUE;
  *version = HIPIFY_FFT_VERSION;
  return HIPFFT_SUCCESS;
}

#endif
