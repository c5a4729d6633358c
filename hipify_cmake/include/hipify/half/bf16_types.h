// The bfloat16 types, for host units and for ROCm 5. The names and the layout are ROCm's, so that such values
// cross between host and HIP units.
#ifndef HIPIFY_HALF_BF16_TYPES_H
#define HIPIFY_HALF_BF16_TYPES_H

#include <hipify/half/format.h>

struct alignas(2) __hip_bfloat16_raw {
  unsigned short x;
};
struct alignas(4) __hip_bfloat162_raw {
  unsigned short x, y;
};

struct __hip_bfloat16 {
  __hip_bfloat16() = default;
  constexpr HIPIFY_HOST_DEVICE __hip_bfloat16(const __hip_bfloat16_raw& raw) : data(raw.x) {}

  template <class T, ::hipify::If<std::is_arithmetic<T>::value> = 0>
  HIPIFY_HOST_DEVICE __hip_bfloat16(T value) {
    using Integer = typename std::conditional<std::is_signed<T>::value, long long, unsigned long long>::type;
    using Real = typename std::conditional<sizeof(T) <= 4, float, double>::type;
    using Exact = typename std::conditional<std::is_integral<T>::value, Integer, Real>::type;
    const unsigned wide = ::hipify::bit_cast<unsigned>(::hipify::narrow::sticky(static_cast<Exact>(value)));
    data = value != value ? 0x7fff : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
  }

  template <class T, ::hipify::If<std::is_same<T, __half>::value> = 0>
  HIPIFY_HOST_DEVICE explicit __hip_bfloat16(const T& half) : __hip_bfloat16(__half2float(half)) {}

  HIPIFY_HOST_DEVICE operator float() const { return ::hipify::bit_cast<float>(unsigned{data} << 16); }
  HIPIFY_HOST_DEVICE operator __hip_bfloat16_raw() const { return {data}; }

  unsigned short data;
};

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat162() = default;
  constexpr HIPIFY_HOST_DEVICE __hip_bfloat162(const __hip_bfloat16& low, const __hip_bfloat16& high)
      : x(low), y(high) {}
  HIPIFY_HOST_DEVICE __hip_bfloat162(const __hip_bfloat162_raw& raw)
      : x(__hip_bfloat16_raw{raw.x}), y(__hip_bfloat16_raw{raw.y}) {}
#if HIP_VERSION_MAJOR >= 6
  // ROCm 6 writes out the copy constructor, which decides how a pair is passed by value.
  __hip_bfloat162(const __hip_bfloat162& other) : x(other.x), y(other.y) {}
  __hip_bfloat162& operator=(const __hip_bfloat162&) = default;
#endif

  HIPIFY_HOST_DEVICE operator __hip_bfloat162_raw() const { return {x.data, y.data}; }

  __hip_bfloat16 x, y;
};

HIPIFY_YIELDING HIPIFY_HOST_DEVICE __hip_bfloat16 __short_as_bfloat16(short bits) {
  return __hip_bfloat16_raw{static_cast<unsigned short>(bits)};
}
HIPIFY_YIELDING HIPIFY_HOST_DEVICE __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) {
  return __hip_bfloat16_raw{bits};
}

#endif
