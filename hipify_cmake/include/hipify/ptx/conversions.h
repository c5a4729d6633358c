// cvt, with its rounding and saturation.
#ifndef HIPIFY_PTX_CONVERSIONS_H
#define HIPIFY_PTX_CONVERSIONS_H

#include <hipify/half/fp8_format.h>
#include <hipify/ptx/reals.h>

namespace hipify {
namespace ptx {

// By the bits of their exponents.
enum class Fp8 { E4m3x2 = 4, E5m2x2 = 5 };

template <class Integer>
constexpr Integer kHighest = static_cast<Integer>(~0ull >> (64 - kBits<Integer> + kIsSigned<Integer>));

template <class To, class From>
HIPIFY_DEVICE To saturated_integer(From x) {
  constexpr To low = static_cast<To>(~kHighest<To>);
  if (x < 0) return static_cast<S64>(x) < static_cast<S64>(low) || !kIsSigned<To> ? low : static_cast<To>(x);
  return static_cast<U64>(x) > static_cast<U64>(kHighest<To>) ? kHighest<To> : static_cast<To>(x);
}

template <class To, class From>
HIPIFY_DEVICE To rounded_to(Round mode, From x) {
  HIPIFY_ROUND_EACH_STEP
  using Wide = Either<kIsInteger<From>, Either<kIsSigned<From>, S64, U64>, From>;
  const Wide wide = x;
  if constexpr (kIsHalf<To>) {
    return narrow::from_float<To>(mode, narrow::sticky(wide));
  } else if constexpr (kIsInteger<From>) {
    // Each half of the integer is exact as a double.
    const To nearest = static_cast<To>(x);
    const double high = static_cast<double>(wide >> 32) * 4294967296.0;
    return rounded::direct(mode, nearest, high - nearest + static_cast<U32>(wide));
  } else {
    return rounded::direct(mode, static_cast<To>(x), x - static_cast<To>(x));
  }
}

// Only floats are flushed to zero, and not on their way to a half.
template <class To, Rounding R, bool Flushes, bool Saturates, bool Relu, bool StaysFinite, class From>
HIPIFY_DEVICE To convert(From x) {
  if constexpr (kIsInteger<To>) {
    static_assert(kIsInteger<From>, "inline PTX: cvt to an integer needs .rni, .rzi, .rmi or .rpi");
    return Saturates ? saturated_integer<To>(x) : static_cast<To>(x);
  } else {
    To result = rounded_to<To>(kRound<R>, widened(flushed<(Flushes && kIs<From, F32> && !kIs<To, F16>)>(x)));
    if (StaysFinite && is_of_kind<Kind::Infinite>(result)) result = read<To>(U64{bits_of(result)} - 1);
    return finished<Saturates, Relu>(flushed<(Flushes && kIs<To, F32>)>(result));
  }
}

// An integer result always saturates. NaN gives 0, or the highest bit where either type has 64 bits.
template <class To, Rounding R, bool Flushes, bool Saturates, class From>
HIPIFY_DEVICE To convert_whole(From from) {
  const auto x = widened(flushed<(Flushes && kIs<From, F32>)>(from));
  const auto whole = R == Rounding::Rni   ? rint(x)
                     : R == Rounding::Rzi ? trunc(x)
                     : R == Rounding::Rmi ? floor(x)
                                          : ceil(x);
  if constexpr (kIsInteger<To>) {
    constexpr To high = kHighest<To>, low = static_cast<To>(~high);
    if (x != x) return sizeof(To) == 8 || sizeof(From) == 8 ? static_cast<To>(kSign<To>) : 0;
    return whole <= decltype(x)(low) ? low : whole >= decltype(x)(high) ? high : static_cast<To>(whole);
  } else {
    return finished<Saturates, false>(narrowed<To>(whole));
  }
}

template <class Pair, Rounding R, bool Relu, bool StaysFinite>
HIPIFY_DEVICE Pair convert_two(F32 high, F32 low) {
  return Pair::of(convert<typename Pair::Half, R, false, false, Relu, StaysFinite>(low),
                  convert<typename Pair::Half, R, false, false, Relu, StaysFinite>(high));
}

// A float whose low 13 bits are zero.
template <Rounding R, bool Relu, bool StaysFinite>
HIPIFY_DEVICE F32 to_tf32(F32 x) {
  constexpr U32 unit = 1 << 13;
  if (x != x) return read<F32>(0x80000000 - unit);
  const U32 word = bits_of(x), to_even = unit / 2 - !(word & unit);
  U32 result = (word + (R == Rounding::Rna ? unit / 2 : R == Rounding::Rn ? to_even : 0)) & -unit;
  if (StaysFinite && is_of_kind<Kind::Infinite>(read<F32>(result))) result -= unit;
  return finished<false, Relu>(read<F32>(result));
}

template <Fp8 Format, bool Relu>
HIPIFY_DEVICE U16 to_fp8(F32 high, F32 low) {
  return fp8::encode(finished<false, Relu>(high), static_cast<int>(Format), true) << 8 |
         fp8::encode(finished<false, Relu>(low), static_cast<int>(Format), true);
}

template <Fp8 Format, bool Relu>
HIPIFY_DEVICE U16 to_fp8(F16x2 pair) {
  return to_fp8<Format, Relu>(widened(pair.high()), widened(pair.low()));
}

template <Fp8 Format, bool Relu>
HIPIFY_DEVICE F16x2 from_fp8(U16 pair) {
  return convert_two<F16x2, Rounding::Rn, Relu, false>(fp8::decode(pair >> 8, static_cast<int>(Format)),
                                                       fp8::decode(pair, static_cast<int>(Format)));
}

template <int Size, class Sign>
HIPIFY_DEVICE U32 pack_saturated(S32 high, S32 low, U32 above = 0) {
  const auto field = [](S32 x) { return saturate(x, Size, kIsSigned<Sign>) & ((1 << Size) - 1); };
  return (U64{above} << Size | field(high)) << Size | field(low);
}

}  // namespace ptx
}  // namespace hipify

#endif
