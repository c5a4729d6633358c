// Stands for cuSOLVER's headers under BLAS hipblas. They bring cuBLAS's and cuSPARSE's with them.
#ifndef HIPIFY_SOLVER_HIPBLAS_H
#define HIPIFY_SOLVER_HIPBLAS_H

#include <hipblas/hipblas.h>
#include <hipify/solver/enums.h>
#if __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>
#endif

#endif
