// CUB's reductions take a functor whose operator() is not const. hipCUB wraps the functor in a class that calls
// it as a constant, so ours takes that wrapper's place. This comes before hipCUB's algorithms are read.
#if defined(__HIP__) && !defined(HIPIFY_CUB_FUNCTORS_H)
#define HIPIFY_CUB_FUNCTORS_H

#include <hipcub/config.hpp>
#include <hipcub/thread/thread_operators.hpp>

namespace hipify {
template <class Result, class Functor>
struct Reduction {
  template <class T>
  __host__ __device__ Result operator()(const T& a, const T& b) const {
    return static_cast<Result>(functor(a, b));
  }
  mutable Functor functor;
};
}  // namespace hipify

// The first declaration is for a release that lacks the name.
#define HIPIFY_WRAPPER(name, result)                                                        \
  template <int>                                                                            \
  void name();                                                                              \
  template <class... Types, class Functor>                                                  \
  auto hipify_##name(Functor functor)                                                       \
      -> ::hipify::Reduction<typename decltype(name<Types...>(functor))::result, Functor> { \
    return {functor};                                                                       \
  }
BEGIN_HIPCUB_NAMESPACE
namespace detail {
HIPIFY_WRAPPER(convert_result_type, result_type)
HIPIFY_WRAPPER(convert_binary_result_type, accum_type)
}  // namespace detail
END_HIPCUB_NAMESPACE
#undef HIPIFY_WRAPPER

#define convert_result_type hipify_convert_result_type
#define convert_binary_result_type hipify_convert_binary_result_type

#endif
