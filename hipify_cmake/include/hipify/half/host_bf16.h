// bfloat16 for units of the host compiler, where ROCm's header does not compile. The names and the layout are
// ROCm's, so that such values cross between host and HIP units.
#ifndef HIPIFY_HALF_HOST_BF16_H
#define HIPIFY_HALF_HOST_BF16_H

#include <hip/hip_vector_types.h>
#include <hipify/half/format.h>

struct __hip_bfloat16_raw {
  unsigned short x;
};

struct __hip_bfloat16 {
  __hip_bfloat16() = default;
  __hip_bfloat16(const __hip_bfloat16_raw& raw) : bits_(raw.x) {}

  template <class T, ::hipify::If<std::is_arithmetic<T>::value> = 0>
  __hip_bfloat16(T value) {
    const unsigned wide = ::hipify::bit_cast<unsigned>(::hipify::narrow::sticky(static_cast<double>(value)));
    bits_ = value != value ? 0x7fff : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
  }

  operator float() const { return ::hipify::bit_cast<float>(unsigned{bits_} << 16); }
  operator __hip_bfloat16_raw() const { return {bits_}; }

 private:
  unsigned short bits_;
};

struct alignas(HIP_VERSION_MAJOR < 6 ? 2 : 4) __hip_bfloat162 {
  __hip_bfloat162() = default;
  __hip_bfloat162(const __hip_bfloat16& low, const __hip_bfloat16& high) : x(low), y(high) {}
#if HIP_VERSION_MAJOR >= 6
  // ROCm 6 writes out the copy constructor, which decides how a pair is passed by value.
  __hip_bfloat162(const __hip_bfloat162& other) : x(other.x), y(other.y) {}
  __hip_bfloat162& operator=(const __hip_bfloat162&) = default;
#endif

  __hip_bfloat16 x, y;
};

static inline float __bfloat162float(__hip_bfloat16 x) { return x; }
static inline __hip_bfloat16 __float2bfloat16(float x) { return x; }
static inline float __low2float(__hip_bfloat162 pair) { return pair.x; }
static inline float __high2float(__hip_bfloat162 pair) { return pair.y; }
static inline float2 __bfloat1622float2(__hip_bfloat162 pair) { return make_float2(pair.x, pair.y); }
static inline __hip_bfloat162 __float22bfloat162_rn(float2 x) { return {x.x, x.y}; }
static inline short __bfloat16_as_short(__hip_bfloat16 x) { return ::hipify::bit_cast<short>(x); }
static inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 x) {
  return ::hipify::bit_cast<unsigned short>(x);
}
static inline __hip_bfloat16 __short_as_bfloat16(short x) { return ::hipify::bit_cast<__hip_bfloat16>(x); }
static inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short x) {
  return ::hipify::bit_cast<__hip_bfloat16>(x);
}

#endif
