// See hipify/libcudacxx/thrust_overloads.h.
#pragma GCC system_header
#pragma once
#include_next <cuda/std/__utility/swap.h>

_LIBCUDACXX_BEGIN_NAMESPACE_STD
_CCCL_HOST_DEVICE void hipify_has_libcudacxx_in_it(const void*);
_LIBCUDACXX_END_NAMESPACE_STD
