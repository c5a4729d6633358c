// The two meanings of "warp". Each says how its masks and lane numbers relate to the wavefront's.
#ifndef HIPIFY_WARP_MODELS_H
#define HIPIFY_WARP_MODELS_H

#include <hipify/warp/wavefront.h>

namespace hipify {

// WARP_SIZE 32: each half of a 64-lane wavefront is a warp of its own.
struct Warp32 {
  using Mask = unsigned;
  using MaskArgument = unsigned;

  static HIPIFY_DEVICE int size() { return 32; }
  static HIPIFY_DEVICE unsigned first_lane() { return wavefront::size() == 32 ? 0 : wavefront::lane() & 32; }
  static HIPIFY_DEVICE Mask own(wavefront::Lanes lanes) { return static_cast<Mask>(lanes >> first_lane()); }
  static HIPIFY_DEVICE wavefront::Lanes lanes(Mask mask) { return wavefront::Lanes{mask} << first_lane(); }
  // NVIDIA reads five bits of a distance. A width of 64 can only come from the user's own HIP branch.
  static HIPIFY_DEVICE unsigned distance(unsigned value, int width) {
    return value & (__builtin_constant_p(width) && width == 64 ? 63 : 31);
  }
};

// WARP_SIZE NATIVE: the warp is the wavefront.
struct WarpNative {
  using Mask = wavefront::Lanes;

  // A 32-bit mask with every bit set means all lanes.
  struct MaskArgument {
    template <class T>
    HIPIFY_DEVICE MaskArgument(T mask)
        : bits(sizeof(T) > 4                  ? static_cast<Mask>(mask)
               : ~static_cast<unsigned>(mask) ? static_cast<unsigned>(mask)
                                              : ~Mask{0}) {}
    HIPIFY_DEVICE operator Mask() const { return bits; }
    Mask bits;
  };

  static HIPIFY_DEVICE int size() { return wavefront::size(); }
  static HIPIFY_DEVICE Mask own(wavefront::Lanes lanes) { return lanes; }
  static HIPIFY_DEVICE wavefront::Lanes lanes(Mask mask) { return mask; }
  static HIPIFY_DEVICE unsigned distance(unsigned value, int) { return value & (size() - 1); }
};

// The type that a shuffle converts its operand to, chosen as by CUDA's overloads. The half and bfloat16
// headers add theirs later; the tag lets those be found.
struct OperandTag {};
__device__ int operand(OperandTag, int);
__device__ unsigned operand(OperandTag, unsigned);
__device__ long operand(OperandTag, long);
__device__ unsigned long operand(OperandTag, unsigned long);
__device__ long long operand(OperandTag, long long);
__device__ unsigned long long operand(OperandTag, unsigned long long);
__device__ float operand(OperandTag, float);
__device__ double operand(OperandTag, double);

template <class T>
using Operand = decltype(operand(OperandTag{}, *static_cast<T*>(nullptr)));

// With a mask of another type, a plain operand still goes to us, and not to the user's overload for a class.
template <class Mask, class T>
using IfOtherMask =
    If<std::is_integral<Mask>::value && !std::is_same<Mask, unsigned>::value && std::is_same<Operand<T>, T>::value>;

struct Add {
  template <class T>
  HIPIFY_DEVICE T operator()(T a, T b) const {
    return a + b;
  }
};
struct Least {
  template <class T>
  HIPIFY_DEVICE T operator()(T a, T b) const {
    return b < a ? b : a;
  }
};
struct Greatest {
  template <class T>
  HIPIFY_DEVICE T operator()(T a, T b) const {
    return a < b ? b : a;
  }
};
struct BitAnd {
  template <class T>
  HIPIFY_DEVICE T operator()(T a, T b) const {
    return a & b;
  }
};
struct BitOr {
  template <class T>
  HIPIFY_DEVICE T operator()(T a, T b) const {
    return a | b;
  }
};
struct BitXor {
  template <class T>
  HIPIFY_DEVICE T operator()(T a, T b) const {
    return a ^ b;
  }
};

template <class Warp, class T, class Operation>
HIPIFY_DEVICE T reduce_warp(typename Warp::Mask mask, T value, Operation operation) {
  const wavefront::Lanes members = Warp::lanes(mask) & wavefront::ballot(true);
  if (wavefront::ballot(__builtin_popcountll(members) != Warp::size()))
    return wavefront::reduce(members, value, operation);
  return wavefront::reduce_segment(Warp::size(), value, operation);
}

}  // namespace hipify

#endif
