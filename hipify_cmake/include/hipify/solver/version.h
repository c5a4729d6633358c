// cuSOLVER, where hipSOLVER differs.
#ifndef HIPIFY_SOLVER_H
#define HIPIFY_SOLVER_H

#include <hipify/common/library_property.h>

#define HIPIFY_SOLVER_VERSION HIPIFY_BY_TOOLKIT(11601, 11401)
#define HIPIFY_SOLVER_VER_MAJOR (HIPIFY_SOLVER_VERSION / 1000)
#define HIPIFY_SOLVER_VER_MINOR (HIPIFY_SOLVER_VERSION % 1000 / 100)
#define HIPIFY_SOLVER_VER_PATCH (HIPIFY_SOLVER_VERSION % 100)
#define HIPIFY_SOLVER_VER_BUILD 0

typedef int hipifySolverInt;

static inline hipsolverStatus_t hipifySolverGetProperty(hipLibraryPropertyType part, int* value) {
  const int valid = hipifyVersionPart(HIPIFY_SOLVER_VERSION, part, value);
  return valid ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}

static inline hipsolverStatus_t hipifySolverGetVersion(int* version) {
  if (!version) return HIPSOLVER_STATUS_INVALID_VALUE;
  *version = HIPIFY_SOLVER_VERSION;
  return HIPSOLVER_STATUS_SUCCESS;
}

#endif
