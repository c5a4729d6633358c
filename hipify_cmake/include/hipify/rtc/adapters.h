// NVRTC, where hipRTC differs.
#ifndef HIPIFY_RTC_H
#define HIPIFY_RTC_H

#include <hipify/runtime/macros.h>

// hipRTC only reads the arrays, but does not say so.
static inline hiprtcResult hipifyRtcCreateProgram(hiprtcProgram* program, const char* source, const char* name,
                                                  int count, const char* const* headers, const char* const* names) {
  return hiprtcCreateProgram(program, source, name, count, (const char**)headers, (const char**)names);
}

static inline hiprtcResult hipifyRtcCompileProgram(hiprtcProgram program, int count, const char* const* options) {
  return hiprtcCompileProgram(program, count, (const char**)options);
}

static inline hiprtcResult hipifyRtcVersion(int* major_version, int* minor_version) {
  if (!major_version || !minor_version) return HIPRTC_ERROR_INVALID_INPUT;
  *major_version = HIPIFY_EMULATED_VERSION / 1000;
  *minor_version = HIPIFY_EMULATED_VERSION % 1000 / 10;
  return HIPRTC_SUCCESS;
}

#endif
