// The warp functions of the model HIPIFY_WARP, named by HIPIFY_WARP_NAME. Included once for each model.

// A shuffle needs no mask: the lanes that it names are active together, and reading any other is undefined.
#define HIPIFY_SHUFFLE(name, Distance, source)                                                             \
  template <class T>                                                                                       \
  HIPIFY_DEVICE ::hipify::Operand<T> HIPIFY_WARP_NAME(name)(HIPIFY_MAYBE_UNSET T value, Distance distance, \
                                                            int width = HIPIFY_WARP::size()) {             \
    return ::hipify::wavefront::read<::hipify::Operand<T>>(value, ::hipify::wavefront::source);            \
  }                                                                                                        \
  template <class T>                                                                                       \
  HIPIFY_DEVICE ::hipify::Operand<T> HIPIFY_WARP_NAME(name##_sync)(                                        \
      HIPIFY_WARP::MaskArgument, HIPIFY_MAYBE_UNSET T value, Distance distance,                            \
      int width = HIPIFY_WARP::size()) {                                                                   \
    return ::hipify::wavefront::read<::hipify::Operand<T>>(value, ::hipify::wavefront::source);            \
  }                                                                                                        \
  template <class T, class Mask, ::hipify::IfOtherMask<Mask, T> = 0>                                       \
  HIPIFY_DEVICE ::hipify::Operand<T> HIPIFY_WARP_NAME(name##_sync)(                                        \
      Mask, HIPIFY_MAYBE_UNSET T value, Distance distance, int width = HIPIFY_WARP::size()) {              \
    return ::hipify::wavefront::read<::hipify::Operand<T>>(value, ::hipify::wavefront::source);            \
  }
HIPIFY_SHUFFLE(__shfl, int, lane_at(distance, width))
HIPIFY_SHUFFLE(__shfl_up, unsigned, lane_up(HIPIFY_WARP::distance(distance, width), width))
HIPIFY_SHUFFLE(__shfl_down, unsigned, lane_down(HIPIFY_WARP::distance(distance, width), width))
HIPIFY_SHUFFLE(__shfl_xor, int, lane_xor(HIPIFY_WARP::distance(distance, width), width))
#undef HIPIFY_SHUFFLE

HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_WARP::Mask HIPIFY_WARP_NAME(__ballot)(int vote) {
  return HIPIFY_WARP::own(::hipify::wavefront::ballot(vote));
}
HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_WARP::Mask HIPIFY_WARP_NAME(__activemask)() {
  return HIPIFY_WARP::own(::hipify::wavefront::ballot(true));
}
HIPIFY_YIELDING HIPIFY_DEVICE int HIPIFY_WARP_NAME(__any)(int vote) {
  return HIPIFY_WARP_NAME(__ballot)(vote) != 0;
}
HIPIFY_YIELDING HIPIFY_DEVICE int HIPIFY_WARP_NAME(__all)(int vote) {
  return HIPIFY_WARP_NAME(__ballot)(!vote) == 0;
}

// Lanes that a mask names but that have exited do not vote.
HIPIFY_YIELDING HIPIFY_DEVICE HIPIFY_WARP::Mask HIPIFY_WARP_NAME(__ballot_sync)(
    HIPIFY_WARP::MaskArgument mask, int vote) {
  return HIPIFY_WARP_NAME(__ballot)(vote) & mask;
}
HIPIFY_YIELDING HIPIFY_DEVICE int HIPIFY_WARP_NAME(__any_sync)(HIPIFY_WARP::MaskArgument mask, int vote) {
  return (HIPIFY_WARP_NAME(__ballot)(vote) & mask) != 0;
}
HIPIFY_YIELDING HIPIFY_DEVICE int HIPIFY_WARP_NAME(__all_sync)(HIPIFY_WARP::MaskArgument mask, int vote) {
  return (HIPIFY_WARP_NAME(__ballot)(!vote) & mask) == 0;
}
HIPIFY_YIELDING HIPIFY_DEVICE int HIPIFY_WARP_NAME(__uni_sync)(HIPIFY_WARP::MaskArgument mask, int vote) {
  const HIPIFY_WARP::Mask yes = HIPIFY_WARP_NAME(__ballot)(vote) & mask,
                          no = HIPIFY_WARP_NAME(__ballot)(!vote) & mask;
  return yes == 0 || no == 0;
}

template <class T, class Value = ::hipify::Operand<T>>
HIPIFY_DEVICE HIPIFY_WARP::Mask HIPIFY_WARP_NAME(__match_any_sync)(HIPIFY_WARP::MaskArgument mask, T value) {
  return HIPIFY_WARP::own(::hipify::wavefront::match<Value>(value)) & mask;
}
template <class T, class Value = ::hipify::Operand<T>>
HIPIFY_DEVICE HIPIFY_WARP::Mask HIPIFY_WARP_NAME(__match_all_sync)(HIPIFY_WARP::MaskArgument mask, T value,
                                                                   int* agreed) {
  const HIPIFY_WARP::Mask members = HIPIFY_WARP_NAME(__activemask)() & mask;
  *agreed = HIPIFY_WARP_NAME(__match_any_sync)(mask, value) == members;
  return *agreed ? members : 0;
}

#define HIPIFY_REDUCE(name, T, Operation)                                                           \
  HIPIFY_YIELDING HIPIFY_DEVICE T HIPIFY_WARP_NAME(name)(HIPIFY_WARP::MaskArgument mask, T value) { \
    return ::hipify::reduce_warp<HIPIFY_WARP>(mask, value, ::hipify::Operation{});                  \
  }
HIPIFY_REDUCE(__reduce_add_sync, int, Add)
HIPIFY_REDUCE(__reduce_add_sync, unsigned, Add)
HIPIFY_REDUCE(__reduce_min_sync, int, Least)
HIPIFY_REDUCE(__reduce_min_sync, unsigned, Least)
HIPIFY_REDUCE(__reduce_max_sync, int, Greatest)
HIPIFY_REDUCE(__reduce_max_sync, unsigned, Greatest)
HIPIFY_REDUCE(__reduce_and_sync, unsigned, BitAnd)
HIPIFY_REDUCE(__reduce_or_sync, unsigned, BitOr)
HIPIFY_REDUCE(__reduce_xor_sync, unsigned, BitXor)
#undef HIPIFY_REDUCE

#undef HIPIFY_WARP
#undef HIPIFY_WARP_NAME
