// NVIDIA's Thrust is built on libcu++, and rocThrust has types and functions of its own. These overloads let it
// take those of libcu++, which finds them by the markers in cuda/std/__fwd/get.h and __utility/swap.h.
// They come before all of rocThrust's code.
#ifndef HIPIFY_LIBCUDACXX_THRUST_OVERLOADS_H
#define HIPIFY_LIBCUDACXX_THRUST_OVERLOADS_H

#include <hipify/common/tools.h>

#include <cstddef>
#include <utility>

namespace thrust {
// Thrust's general swap and that of libcu++ would be equally good, so that a vector could not grow.
template <template <class...> class Template, class... Types,
          class = decltype(hipify_has_libcudacxx_in_it(static_cast<Template<Types...>*>(nullptr)))>
HIPIFY_HOST_DEVICE void swap(Template<Types...>& left, Template<Types...>& right) {
  Template<Types...> kept = ::std::move(left);
  left = ::std::move(right);
  right = ::std::move(kept);
}

template <::std::size_t Index, class Tuple>
HIPIFY_HOST_DEVICE constexpr auto get(Tuple&& tuple)
    -> decltype(hipify_get(::std::integral_constant<::std::size_t, Index>(), static_cast<Tuple&&>(tuple))) {
  return hipify_get(::std::integral_constant<::std::size_t, Index>(), static_cast<Tuple&&>(tuple));
}
}  // namespace thrust

#endif
