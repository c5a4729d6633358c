// setp, set, selp and slct.
#ifndef HIPIFY_PTX_COMPARISONS_H
#define HIPIFY_PTX_COMPARISONS_H

#include <hipify/ptx/bits.h>
#include <hipify/ptx/reals.h>

namespace hipify {
namespace ptx {

// Lo to Hs compare without a sign. Equ to Geu are Eq to Ge in the same order, and also hold for NaN.
enum class Test { Eq, Ne, Lt, Le, Gt, Ge, Equ, Neu, Ltu, Leu, Gtu, Geu, Lo, Ls, Hi, Hs, Num, Nan };

template <Test Which, class T>
HIPIFY_DEVICE bool holds(T a, T b) {
  constexpr int number = static_cast<int>(Which);
  const bool has_nan = a != a || b != b;
  if constexpr (Which >= Test::Num)
    return has_nan == (Which == Test::Nan);
  else if constexpr (Which >= Test::Lo)
    return holds<static_cast<Test>(number - int(Test::Lo) + int(Test::Lt)), Bits<T>>(a, b);
  else if constexpr (Which >= Test::Equ)
    return has_nan || holds<static_cast<Test>(number - int(Test::Equ))>(a, b);
  else
    return Which == Test::Eq   ? a == b
           : Which == Test::Ne ? a < b || a > b
           : Which == Test::Lt ? a < b
           : Which == Test::Le ? a <= b
           : Which == Test::Gt ? a > b
                               : a >= b;
}

// The second predicate comes from the opposite test, or for a pair from its high half.
template <Test Which, Op Join, bool Flushes, class T>
HIPIFY_DEVICE WithPredicate<Pred> set_predicates(T a, T b, Pred other = false) {
  if constexpr (kIsPacked<T>) {
    return {set_predicates<Which, Join, Flushes>(a.low(), b.low(), other).first,
            set_predicates<Which, Join, Flushes>(a.high(), b.high(), other).first};
  } else {
    const bool result = holds<Which>(widened(flushed<Flushes>(a)), widened(flushed<Flushes>(b)));
    return {bitwise<Join>(result, other), bitwise<Join>(!result, other)};
  }
}

template <class T>
HIPIFY_DEVICE T truth(bool value) {
  if constexpr (kIsInteger<T>)
    return value ? static_cast<T>(-1) : 0;
  else
    return narrowed<T>(value ? 1.0f : 0.0f);
}

template <class To, Test Which, Op Join, bool Flushes, class T>
HIPIFY_DEVICE auto set_value(T a, T b, Pred other = false) {
  const WithPredicate<Pred> results = set_predicates<Which, Join, Flushes>(a, b, other);
  if constexpr (kIsPacked<T>) {
    using Pair = Either<kIsPacked<To>, To, U16x2>;
    return Pair::of(truth<typename Pair::Half>(results.first), truth<typename Pair::Half>(results.second));
  } else {
    return truth<To>(results.first);
  }
}

template <class T>
HIPIFY_DEVICE T select(T yes, T no, Pred condition) {
  return condition ? yes : no;
}

template <bool Flushes, class T, class Condition>
HIPIFY_DEVICE T select_by_sign(T yes, T no, Condition condition) {
  return flushed<Flushes>(condition) >= 0 ? yes : no;
}

}  // namespace ptx
}  // namespace hipify

#endif
