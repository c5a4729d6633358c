#pragma GCC system_header
#pragma once
// rocThrust 3 needs one trait from a header of rocPRIM that only clang compiles. Host units get the standard one.
#include <thrust/rocthrust_version.hpp>
#if ROCTHRUST_VERSION_MAJOR >= 3 && !defined(__clang__) && !defined(ROCPRIM_TYPE_TRAITS_HPP_)
#define ROCPRIM_TYPE_TRAITS_HPP_
#include <type_traits>
namespace rocprim {
#if __cplusplus >= 201703L
using std::invoke_result;
#else
template <class Function, class... Arguments>
using invoke_result = std::result_of<Function&&(Arguments&&...)>;
#endif
}  // namespace rocprim
#endif
#include_next <thrust/detail/type_traits.h>
