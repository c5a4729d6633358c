// cuRAND's host API, where hipRAND's differs.
#ifndef HIPIFY_RAND_H
#define HIPIFY_RAND_H

#include <hipify/common/library_property.h>

#define HIPIFY_RAND_VERSION HIPIFY_BY_TOOLKIT(10305, 10300)
#define HIPIFY_RAND_VER_MAJOR (HIPIFY_RAND_VERSION / 1000)
#define HIPIFY_RAND_VER_MINOR (HIPIFY_RAND_VERSION % 1000 / 100)
#define HIPIFY_RAND_VER_PATCH (HIPIFY_RAND_VERSION % 100)
#define HIPIFY_RAND_VER_BUILD 0

static inline hiprandStatus_t hipifyRandGetProperty(hipLibraryPropertyType part, int* value) {
  return hipifyVersionPart(HIPIFY_RAND_VERSION, part, value) ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_OUT_OF_RANGE;
}

static inline hiprandStatus_t hipifyRandGetVersion(int* version) {
  if (!version) return HIPRAND_STATUS_OUT_OF_RANGE;
  *version = HIPIFY_RAND_VERSION;
  return HIPRAND_STATUS_SUCCESS;
}

// ROCm 6.0 added the constants. They are const there, and cuRAND's callers only read them.
#if HIP_VERSION_MAJOR >= 6
static inline hiprandStatus_t hipifyRandGetScrambleConstants32(unsigned int** constants) {
  return hiprandGetScrambleConstants32((const unsigned int**)constants);
}

static inline hiprandStatus_t hipifyRandGetScrambleConstants64(unsigned long long** constants) {
  return hiprandGetScrambleConstants64((const unsigned long long**)constants);
}
#endif

#endif
