// cuSOLVER takes cuBLAS's enums. hipSOLVER takes hipBLAS's since ROCm 6 and its own before, and under
// BLAS rocblas the program holds rocBLAS's. All three have the same numbers, so an adapter only casts.
#ifndef HIPIFY_SOLVER_ENUMS_H
#define HIPIFY_SOLVER_ENUMS_H

#include <hipsolver/hipsolver.h>

#include <hipify/common/library_begin.inc>

#ifdef __cplusplus
#include <type_traits>

namespace hipify {
namespace solver {

template <class Taken>
struct BlasEnum {
  template <class Given, class = typename std::enable_if<std::is_enum<Given>::value>::type>
  BlasEnum(Given given) : value(static_cast<Taken>(given)) {}
  operator Taken() const { return value; }
  Taken value;
};

template <class T>
struct Parameter {
  using type = T;
};
template <>
struct Parameter<hipsolverFillMode_t> {
  using type = BlasEnum<hipsolverFillMode_t>;
};
template <>
struct Parameter<hipsolverOperation_t> {
  using type = BlasEnum<hipsolverOperation_t>;
};
template <>
struct Parameter<hipsolverSideMode_t> {
  using type = BlasEnum<hipsolverSideMode_t>;
};

template <class Function, Function*>
struct Adapter;

// The other parameters keep their types, so that NULL and 0 still convert to pointers.
template <class... Taken, hipsolverStatus_t (*function)(Taken...)>
struct Adapter<hipsolverStatus_t(Taken...), function> {
  static hipsolverStatus_t call(typename Parameter<Taken>::type... arguments) { return function(arguments...); }
};

}  // namespace solver
}  // namespace hipify

// Without optimisation GCC emits a static one although it is unused, which would need hipSOLVER at the link.
#ifdef __cpp_inline_variables
#define HIPIFY_SOLVER_LINKAGE inline
#else
#define HIPIFY_SOLVER_LINKAGE static
#endif
#define HIPIFY_SOLVER_ONE(name)                                \
  HIPIFY_SOLVER_LINKAGE constexpr auto& hipifySolverDn##name = \
      ::hipify::solver::Adapter<decltype(hipsolverDn##name), hipsolverDn##name>::call;
#else
// C converts between enums by itself.
#define HIPIFY_SOLVER_ONE(name) __typeof__(hipsolverDn##name) hipifySolverDn##name __asm__("hipsolverDn" #name);
#endif

#define HIPIFY_SOLVER_ALL(real, complex) \
  HIPIFY_SOLVER_ONE(S##real) HIPIFY_SOLVER_ONE(D##real) HIPIFY_SOLVER_ONE(C##complex) HIPIFY_SOLVER_ONE(Z##complex)
#define HIPIFY_SOLVER_SIZED(real, complex) \
  HIPIFY_SOLVER_ALL(real, complex) HIPIFY_SOLVER_ALL(real##_bufferSize, complex##_bufferSize)

HIPIFY_SOLVER_ALL(getrs, getrs)
HIPIFY_SOLVER_ALL(potrfBatched, potrfBatched)
HIPIFY_SOLVER_ALL(potrs, potrs)
HIPIFY_SOLVER_ALL(potrsBatched, potrsBatched)
HIPIFY_SOLVER_ALL(sytrf, sytrf)
HIPIFY_SOLVER_SIZED(orgbr, ungbr)
HIPIFY_SOLVER_SIZED(orgtr, ungtr)
HIPIFY_SOLVER_SIZED(ormqr, unmqr)
HIPIFY_SOLVER_SIZED(ormtr, unmtr)
HIPIFY_SOLVER_SIZED(potrf, potrf)
HIPIFY_SOLVER_SIZED(potri, potri)
HIPIFY_SOLVER_SIZED(syevd, heevd)
HIPIFY_SOLVER_SIZED(syevdx, heevdx)
HIPIFY_SOLVER_SIZED(syevj, heevj)
HIPIFY_SOLVER_SIZED(syevjBatched, heevjBatched)
HIPIFY_SOLVER_SIZED(sygvd, hegvd)
HIPIFY_SOLVER_SIZED(sygvdx, hegvdx)
HIPIFY_SOLVER_SIZED(sygvj, hegvj)
HIPIFY_SOLVER_SIZED(sytrd, hetrd)

#ifdef HIPSOLVER_DENSE64_H
HIPIFY_SOLVER_ONE(Xgetrs)
#endif
#if hipsolverVersionMajor * 100 + hipsolverVersionMinor >= 204
HIPIFY_SOLVER_ONE(Xpotrf)
HIPIFY_SOLVER_ONE(Xpotrf_bufferSize)
HIPIFY_SOLVER_ONE(Xpotrs)
#endif

#undef HIPIFY_SOLVER_LINKAGE
#undef HIPIFY_SOLVER_ONE
#undef HIPIFY_SOLVER_ALL
#undef HIPIFY_SOLVER_SIZED
#include <hipify/common/library_end.inc>

#endif
