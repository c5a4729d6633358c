// Before clang 22, the C++ library's deduction guides serve the host alone, so `std::array a{1, 2}` fails in
// device code. These are for the device. Their first parameter keeps them apart from the library's.
#if !defined(HIPIFY_DEVICE_LIBRARY_GUIDES_H) && __clang_major__ < 22 && __cplusplus >= 201703L && \
    defined(__GLIBCXX__) && !_GLIBCXX_INLINE_VERSION
#define HIPIFY_DEVICE_LIBRARY_GUIDES_H

#include <array>
#include <utility>

extern "C++" {
namespace std {
template <class...>
class tuple;
template <class>
class optional;

template <int = 0, class T, class... Others>
__device__ array(T, Others...) -> array<T, 1 + sizeof...(Others)>;
template <int = 0, class... Ts>
__device__ tuple(Ts...) -> tuple<Ts...>;
template <int = 0, class A, class B>
__device__ tuple(pair<A, B>) -> tuple<A, B>;
template <int = 0, class A, class B>
__device__ pair(A, B) -> pair<A, B>;
template <int = 0, class T>
__device__ optional(T) -> optional<T>;
}  // namespace std
}

#endif
