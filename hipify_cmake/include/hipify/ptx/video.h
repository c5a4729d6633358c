// The video instructions, on one selected part of a word, or on all its halves or bytes.
// In the corners that comments name here, an H100 departs from NVIDIA's manual, and we follow the H100.
#ifndef HIPIFY_PTX_VIDEO_H
#define HIPIFY_PTX_VIDEO_H

#include <hipify/ptx/comparisons.h>
#include <hipify/ptx/integers.h>

namespace hipify {
namespace ptx {

enum class Video { Vadd, Vsub, Vavrg, Vabsdiff, Vmin, Vmax, Vshl, Vshr };

// `-%1.b3210` is {8, 4, 0x3210, true}, and a whole word is {32, 0, 0, false}.
struct Selector {
  int size, count;
  U32 digits;
  bool is_negated;

  HIPIFY_DEVICE int digit(int index) const { return digits >> 4 * index & 7; }

  // As the mask of a result, which by default has all parts.
  HIPIFY_DEVICE bool names(int part) const {
    bool is_named = count == 0;
    for (int i = 0; i < count; ++i) is_named |= digit(i) == part;
    return is_named;
  }
};

template <class T>
struct Selected {
  T word;
  Selector selector;

  HIPIFY_DEVICE S64 value() const {
    return selector.count ? S64{part(word, selector.digit(0), selector.size, kIsSigned<T>)} : S64{word};
  }

  // Parts are numbered through both operands of the instruction. Without a selector, this one's begin at `first`.
  template <int Count>
  HIPIFY_DEVICE S32 element(int index, int first, U32 a, U32 b) const {
    const int number = selector.count ? selector.digit(index) : first + index;
    return part(number < Count ? a : b, number % Count, 32 / Count, kIsSigned<T>);
  }
};

template <class T>
HIPIFY_DEVICE Selected<T> selected(T word, Selector selector) {
  return {word, selector};
}

template <Video V, bool Wraps = false, class T>
HIPIFY_DEVICE T video_result(T a, T b) {
  if constexpr (V == Video::Vshl) return extract_field<S64>(shift_left(a, limited<!Wraps>(b)), 0, 34);
  if constexpr (V == Video::Vshr) return shift_right(a, limited<!Wraps>(b));
  if constexpr (V == Video::Vavrg) return (a + b + (a + b >= 0)) >> 1;
  if constexpr (V == Video::Vabsdiff) return a < b ? b - a : a - b;
  return V == Video::Vadd ? a + b : V == Video::Vsub ? a - b : (V == Video::Vmin) == (a < b) ? a : b;
}

// A negative number is too large for a part, and only a shift can be too large for an unsigned word.
template <Video V, class To>
HIPIFY_DEVICE S64 saturated_for(Selector place, S64 result) {
  if (place.count) return saturate(result < 0 ? S64{1} << 32 : result, place.size, kIsSigned<To>);
  return kIsSigned<To> || V == Video::Vshl || result < 0 ? saturate(result, 32, kIsSigned<To>) : result;
}

// The last step: a second operation with `c`, or a place among the parts of `c`. A half is not moved there.
template <Op Join, class To>
HIPIFY_DEVICE U32 joined(Selector place, S64 result, To c) {
  if constexpr (Join != Op::Plain) return integer<Join, false, Either<kIsSigned<To>, S64, U64>>(result, c);
  const int position = place.digit(0) * place.size;
  return insert_field<U32>(place.size == 16 ? result >> position : result, c, position, place.size);
}

template <Video V, class To, bool Saturates, bool Wraps, Op Join, class A, class B>
HIPIFY_DEVICE U32 video(Selector place, Selected<A> a, Selected<B> b, To c = 0) {
  const S64 result = video_result<V, Wraps>(a.value(), b.value());
  if (Saturates) return joined<Join>(place, saturated_for<V, To>(place, result), c);
  // A sum or a difference wraps around, as a signed word.
  return joined<Join>(place, V == Video::Vadd || V == Video::Vsub ? static_cast<S32>(result) : result, c);
}

template <Test Which, Op Join, class A, class B>
HIPIFY_DEVICE U32 video_set(Selector place, Selected<A> a, Selected<B> b, U32 c = 0) {
  return joined<Join>(place, holds<Which>(a.value(), b.value()), c);
}

// Every whole word counts as signed.
template <bool Saturates, bool PlusOne, bool By7, bool By15, class A, class B>
HIPIFY_DEVICE U32 video_multiply(Selected<A> a, Selected<B> b, Selected<U32> c) {
  const bool negates_product = a.selector.is_negated != b.selector.is_negated;
  const bool is_signed = kIsSigned<A> || kIsSigned<B> || negates_product || c.selector.is_negated;
  const S64 product = S64{static_cast<S32>(a.value())} * static_cast<S32>(b.value()), addend = static_cast<S32>(c.word);
  const S64 sum = (negates_product ? -product : product) + (c.selector.is_negated ? -addend : addend) + PlusOne;
  const S64 scaled = sum >> (By7 ? 7 : By15 ? 15 : 0);
  return Saturates ? saturate(scaled, 32, is_signed) : scaled;
}

template <int Count, bool Sums, class Function, class A, class B>
HIPIFY_DEVICE U32 on_parts(Function function, Selector mask, Selected<A> a, Selected<B> b, U32 c) {
#pragma unroll
  for (int i = 0; i < Count; ++i) {
    const S32 result =
        function(a.template element<Count>(i, 0, a.word, b.word), b.template element<Count>(i, Count, a.word, b.word));
    if (mask.names(i)) c = Sums ? c + result : insert_field<U32>(result, c, i * 32 / Count, 32 / Count);
  }
  return c;
}

template <int Count, Video V, class To, bool Saturates, bool Sums, class... Operands>
HIPIFY_DEVICE U32 video_each(Operands... operands) {
  const auto function = [](S32 a, S32 b) -> S32 {
    return Saturates ? saturate(video_result<V>(a, b), 32 / Count, kIsSigned<To>) : video_result<V>(a, b);
  };
  return on_parts<Count, Sums>(function, operands...);
}

template <int Count, Test Which, bool Sums, class... Operands>
HIPIFY_DEVICE U32 video_set_each(Operands... operands) {
  return on_parts<Count, Sums>([](S32 a, S32 b) -> S32 { return holds<Which>(a, b); }, operands...);
}

}  // namespace ptx
}  // namespace hipify

#endif
