// clang registers a unit's kernels and device variables after the unit's own static initialisers have run.
#ifndef HIPIFY_ANSWERS_EARLY_CALLS_H
#define HIPIFY_ANSWERS_EARLY_CALLS_H

#include <hipify/answers/around.h>

// Takes the result of a launch or a copy.
static inline hipError_t hipifyExplainUnknown(hipError_t status) {
  if (status == hipErrorInvalidSymbol || status == hipErrorInvalidDeviceFunction)
    HIPIFY_TELL(
        "HIP does not know this %s. A global's initialiser cannot use those of its own file, so if the call"
        " is in one, make it at first use or from main.",
        status == hipErrorInvalidSymbol ? "device variable" : "kernel");
  return status;
}

#endif
