#pragma GCC system_header
#pragma once
// rocThrust includes this header in host units too, though only clang compiles it. For the releases whose
// needs the tests show, g++ gets just those. Any other release gets the header as it is.
#include <rocprim/rocprim_version.hpp>

#include <type_traits>

#if !defined(__clang__) && ROCPRIM_VERSION_MAJOR == 4 && ROCPRIM_VERSION_MINOR == 2
#define ROCPRIM_TYPE_TRAITS_HPP_            // rocPRIM reaches the real one by a path that skips the overlay.
unsigned __builtin_amdgcn_wavefrontsize();  // Only device functions call this, and the bit_cast below.
#include <rocprim/type_traits_functions.hpp>
namespace rocprim {
using std::is_integral;
using std::is_unsigned;
namespace traits {
struct radix_key_codec {
  template <class To, class From>
  static To bit_cast(const From&);
};
}  // namespace traits
}  // namespace rocprim

#elif !defined(__clang__) && ROCPRIM_VERSION_MAJOR == 3
#define ROCPRIM_TYPE_TRAITS_HPP_
namespace rocprim {
#if __cplusplus >= 201703L
using std::invoke_result;
#else
template <class Function, class... Arguments>
using invoke_result = std::result_of<Function && (Arguments && ...)>;
#endif
}  // namespace rocprim

#else
#include_next <rocprim/type_traits.hpp>
#endif
