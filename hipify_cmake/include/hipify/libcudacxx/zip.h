// Lets a zip iterator of rocThrust be made from a cuda::std::tuple, and its elements convert to one.
#ifndef HIPIFY_LIBCUDACXX_ZIP_H
#define HIPIFY_LIBCUDACXX_ZIP_H
#if __has_include(<cuda/std/version>)

#include <thrust/iterator/zip_iterator.h>

#include <cuda/std/tuple>

// With libhipcxx, which our headers leave alone, rocThrust has its own way.
#ifdef HIPIFY_LIBCUDACXX_THRUST_OVERLOADS_H
#define HIPIFY_TUPLE_LIKE(...)                                                                \
  template <class... Types>                                                                   \
  struct __tuple_like_ext<__VA_ARGS__<Types...>> : true_type {};                              \
  template <class... Types>                                                                   \
  struct tuple_size<__VA_ARGS__<Types...>>                                                    \
      : integral_constant<size_t, ::thrust::tuple_size<::thrust::tuple<Types...>>::value> {}; \
  template <size_t Index, class... Types>                                                     \
  struct tuple_element<Index, __VA_ARGS__<Types...>> : ::thrust::tuple_element<Index, ::thrust::tuple<Types...>> {};
_LIBCUDACXX_BEGIN_NAMESPACE_STD
HIPIFY_TUPLE_LIKE(::thrust::tuple)
HIPIFY_TUPLE_LIKE(::thrust::detail::tuple_of_iterator_references)
_LIBCUDACXX_END_NAMESPACE_STD
#undef HIPIFY_TUPLE_LIKE

namespace thrust {
template <class... Iterators>
__host__ __device__ auto make_zip_iterator(::cuda::std::tuple<Iterators...> iterators) {
  return ::cuda::std::apply([](auto... each) { return make_zip_iterator(::thrust::make_tuple(each...)); }, iterators);
}
}  // namespace thrust
#endif

#endif
#endif
