// See hipify/libcudacxx/thrust_overloads.h.
#pragma GCC system_header
#pragma once
#include_next <cuda/std/__fwd/get.h>
#include <cuda/std/__tuple_dir/tuple_size.h>

#include <type_traits>

_LIBCUDACXX_BEGIN_NAMESPACE_STD
template <size_t _Index, class _Tuple, size_t = tuple_size<::std::remove_reference_t<_Tuple>>::value>
_CCCL_HOST_DEVICE constexpr decltype(auto) hipify_get(::std::integral_constant<size_t, _Index>, _Tuple&& __tuple) {
  return _CUDA_VSTD::get<_Index>(static_cast<_Tuple&&>(__tuple));
}

// For rocThrust's tuples, which are lists with a head.
template <size_t _Index, class _Tuple, class = typename ::std::remove_reference_t<_Tuple>::head_type>
_CCCL_HOST_DEVICE constexpr decltype(auto) get(_Tuple&& __tuple) {
  return __tuple.template get<_Index>();
}
_LIBCUDACXX_END_NAMESPACE_STD
