// What `tie` becomes on the left of an assignment, where rocThrust and libcu++ meet. It takes the tuples of both.
#ifndef HIPIFY_LIBCUDACXX_TIE_H
#define HIPIFY_LIBCUDACXX_TIE_H
#ifdef __cplusplus

#include <hipify/common/tools.h>

#include <tuple>
#include <utility>

namespace hipify {
template <class... Places>
struct Tie {
  template <class Values>
  HIPIFY_HOST_DEVICE void operator=(Values&& values) {
    assign(::std::forward<Values>(values), ::std::index_sequence_for<Places...>());
  }

  template <class Values, ::std::size_t... Indices>
  HIPIFY_HOST_DEVICE void assign(Values&& values, ::std::index_sequence<Indices...>) {
    using ::std::get;
    ((get<Indices>(places) = get<Indices>(::std::forward<Values>(values))), ...);
  }

  ::std::tuple<Places&...> places;
};

template <class... Places>
HIPIFY_HOST_DEVICE Tie<Places...> tie(Places&... places) {
  return {::std::tie(places...)};
}
}  // namespace hipify

#endif
#endif
