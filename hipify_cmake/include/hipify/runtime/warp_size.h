#ifndef HIPIFY_RUNTIME_WARP_SIZE_H
#define HIPIFY_RUNTIME_WARP_SIZE_H

// A use of warpSize becomes hipify32_lanes(warpSize), so that the compiler decides whose name it is: the
// user's may be declared in another file. This overload passes the user's on; warp/functions.h has the one
// for HIP's.
#ifdef __cplusplus
extern "C++" {
template <class T>
constexpr T&& hipify32_lanes(T&& value) {
  return static_cast<T&&>(value);
}
}
#else
#define hipify32_lanes(value) (value)
#endif

#endif
