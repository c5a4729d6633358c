// What the libraries' version queries share.
#ifndef HIPIFY_LIBRARY_PROPERTY_H
#define HIPIFY_LIBRARY_PROPERTY_H

#include <hip/library_types.h>
#include <hipify/runtime/macros.h>

// A library's version must agree with the emulated toolkit: that of CUDA 12.4, or else that of CUDA 11.8.
#define HIPIFY_BY_TOOLKIT(in_12, in_11) (HIPIFY_EMULATED_VERSION >= 12000 ? in_12 : in_11)

// These names are too common to rename, so they are declared as CUDA declares them.
#if !defined(MAJOR_VERSION) && !defined(MINOR_VERSION) && !defined(PATCH_LEVEL)
#ifdef __cplusplus
constexpr hipLibraryPropertyType MAJOR_VERSION = HIP_LIBRARY_MAJOR_VERSION;
constexpr hipLibraryPropertyType MINOR_VERSION = HIP_LIBRARY_MINOR_VERSION;
constexpr hipLibraryPropertyType PATCH_LEVEL = HIP_LIBRARY_PATCH_LEVEL;
#else
enum {
  MAJOR_VERSION = HIP_LIBRARY_MAJOR_VERSION,
  MINOR_VERSION = HIP_LIBRARY_MINOR_VERSION,
  PATCH_LEVEL = HIP_LIBRARY_PATCH_LEVEL
};
#endif
#endif

// Picks a part of a version that is major * 1000 + minor * 100 + patch. Returns whether the arguments were valid.
static inline int hipifyVersionPart(int version, hipLibraryPropertyType part, int* value) {
  if (!value) return 0;
  switch (part) {
    case HIP_LIBRARY_MAJOR_VERSION: *value = version / 1000; return 1;
    case HIP_LIBRARY_MINOR_VERSION: *value = version % 1000 / 100; return 1;
    case HIP_LIBRARY_PATCH_LEVEL: *value = version % 100; return 1;
  }
  return 0;
}

#endif
