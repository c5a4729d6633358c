// HIPIFY_BLAS(f) is the ROCm function f with CUDA's element types: where f takes a pointer to the library's
// own complex, half or bfloat16 type, it takes one to hipComplex, hipDoubleComplex, __half or __hip_bfloat16.
#ifndef HIPIFY_BLAS_RETYPE_H
#define HIPIFY_BLAS_RETYPE_H

#ifdef __cplusplus
// Each library specialises this for its element types.
template <class Rocm>
struct hipifyBlasRetyped {
  using type = Rocm;
};
template <class Rocm>
struct hipifyBlasRetyped<Rocm*> {
  using type = typename hipifyBlasRetyped<Rocm>::type*;
};
template <class Rocm>
struct hipifyBlasRetyped<const Rocm> {
  using type = const typename hipifyBlasRetyped<Rocm>::type;
};

template <class Function>
struct hipifyBlasTwin;
template <class Result, class... Parameters>
struct hipifyBlasTwin<Result(Parameters...)> {
  template <Result (*function)(Parameters...)>
  static Result of(typename hipifyBlasRetyped<Parameters>::type... arguments) {
    return function((Parameters)arguments...);
  }
};

// A real function, so its address can be taken. No comma, so it can stand in a macro's argument.
#define HIPIFY_BLAS(function) hipifyBlasTwin<decltype(function)>::of<function>
#define HIPIFY_BLAS_RETYPE(Rocm, Cuda) \
  template <>                          \
  struct hipifyBlasRetyped<Rocm> {     \
    using type = Cuda;                 \
  };

#else
// C converts the pointers by itself and only objects to it. The second macro takes the call's arguments.
#define HIPIFY_BLAS(function) \
  __extension__({                                                              \
    _Pragma("GCC diagnostic push")                                             \
    _Pragma("GCC diagnostic ignored \"-Wincompatible-pointer-types\"")         \
    int hipify_status = function HIPIFY_BLAS_ARGUMENTS
#define HIPIFY_BLAS_ARGUMENTS(...)             \
  (__VA_ARGS__);                               \
  _Pragma("GCC diagnostic pop") hipify_status; \
  })
#define HIPIFY_BLAS_RETYPE(Rocm, Cuda)
#endif

#endif
