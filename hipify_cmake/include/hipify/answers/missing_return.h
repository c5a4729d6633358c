// nvcc forgives a function that lacks its `return`. So does clang with -fno-strict-return, but not if the result is
// a reference. The translator ends such a function with HIPIFY_MISSING_RETURN.
#ifndef HIPIFY_ANSWERS_MISSING_RETURN_H
#define HIPIFY_ANSWERS_MISSING_RETURN_H

#undef HIPIFY_MISSING_RETURN
#ifndef __HIP_DEVICE_COMPILE__
#define HIPIFY_MISSING_RETURN
#else
#define HIPIFY_MISSING_RETURN return ::hipify::NoResult();

#include <hipify/common/tools.h>

extern "C++" {
namespace hipify {
// As under nvcc, the caller must not use it. The address is one that clang cannot prove wrong, as it could null.
struct NoResult {
  template <class T>
  HIPIFY_HOST_DEVICE operator T&() const {
    return *reinterpret_cast<T*>(4096);
  }
};
}  // namespace hipify
}
#endif

#endif
