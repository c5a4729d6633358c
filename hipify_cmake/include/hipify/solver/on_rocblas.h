// Stands for cuSOLVER's headers under BLAS rocblas. They bring cuBLAS's and cuSPARSE's with them.
#ifndef HIPIFY_SOLVER_ROCBLAS_H
#define HIPIFY_SOLVER_ROCBLAS_H

#include <rocblas/rocblas.h>
#include <hipify/solver/enums.h>
#if __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>
#endif

#endif
