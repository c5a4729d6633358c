// nvcc runs no constructor for a __shared__ variable, and clang refuses one that has any work to do. So
//     __shared__ Hit a[4], b;
// becomes
//     HIPIFY_SHARED(a) { Hit a[4], b; } HIPIFY_SHARED_END(a); HIPIFY_SHARED_NAME(a, a); HIPIFY_SHARED_NAME(a, b);
// The names are constant references, which take no register but a lambda that captures by value sees them as
// constant. It reads `HIPIFY_SHARED_MEMBER(a) b`, and so does all code where a jump could pass the references.
#ifndef HIPIFY_SHARED_OBJECTS_H
#define HIPIFY_SHARED_OBJECTS_H

#include <hipify/common/tools.h>

namespace hipify {
// A union builds none of its members.
template <class T>
union Unbuilt {
  HIPIFY_HOST_DEVICE Unbuilt() {}
  HIPIFY_HOST_DEVICE ~Unbuilt() {}
  T value;
};
}  // namespace hipify

#define HIPIFY_SHARED(first) struct hipify_layout_##first
#define HIPIFY_SHARED_END(first) \
  ;                              \
  static __shared__::hipify::Unbuilt<hipify_layout_##first> hipify_shared_##first
#define HIPIFY_SHARED_NAME(first, name) __attribute__((unused)) constexpr auto& name = hipify_shared_##first.value.name
#define HIPIFY_SHARED_MEMBER(first) hipify_shared_##first.value.

#endif
