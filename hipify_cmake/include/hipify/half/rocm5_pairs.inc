// In ROCm 5 the members x and y of a __half2 are unsigned shorts, so that `pair.x` reads as its bits. This
// file is included before and after ROCm's header, and makes them __half, as in CUDA and in ROCm 6.
#ifndef HIPIFY_INSIDE_ROCM5_PAIRS
#define HIPIFY_INSIDE_ROCM5_PAIRS

// What ROCm's header includes, so that the macros below reach nothing else.
#include <assert.h>
#include <hip/amd_detail/hip_fp16_math_fwd.h>

#include <algorithm>
#include <type_traits>
#include <utility>

struct __half;
namespace hipify {
// __half2_raw keeps its bits. It is defined before __half is.
template <int Line, class Half = __half, class = void>
struct PairMember {
  using type = unsigned short;
};
template <int Line, class Half>
struct PairMember<Line, Half, decltype(void(sizeof(Half)))> {
  using type = Half;
};
}  // namespace hipify

// The union of each pair opens with an assertion on sizeof(_Float16_2). In its place we finish the union, and
// open a struct that takes ROCm's own members.
#define static_assert(condition, message) HIPIFY_FIRST(HIPIFY_AT_##condition)
#define HIPIFY_AT_sizeof(type) HIPIFY_AT##type,
#define HIPIFY_FIRST(...) HIPIFY_FIRST_NOW(__VA_ARGS__)
#define HIPIFY_FIRST_NOW(first, ...) first()
#define HIPIFY_AT_Float16() _Static_assert(true, "")
#define HIPIFY_AT_Float16_2()                  \
  struct {                                     \
    ::hipify::PairMember<__LINE__>::type x, y; \
  };                                           \
  _Float16_2 data;                             \
  }                                            \
  ;                                            \
  struct HipifyUnused {                        \
    int unused
// h2rcp passes those members to the instruction.
#define __builtin_amdgcn_rcph(x) __builtin_amdgcn_rcph(__builtin_bit_cast(_Float16, x))

#else
#undef HIPIFY_INSIDE_ROCM5_PAIRS
#undef static_assert
#undef HIPIFY_AT_sizeof
#undef HIPIFY_FIRST
#undef HIPIFY_FIRST_NOW
#undef HIPIFY_AT_Float16
#undef HIPIFY_AT_Float16_2
#undef __builtin_amdgcn_rcph
static_assert(std::is_same<decltype(__half2::x), __half>::value,
              "hipify-cmake: the members of this ROCm's __half2 are not halves. Use ROCm 5.7 or later.");
#endif
