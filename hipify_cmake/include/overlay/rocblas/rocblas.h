#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_ROCBLAS_H
#define HIPIFY_OVERLAY_ROCBLAS_H
#include <hipify/blas/hide_user_macros.inc>
// rocBLAS has global helpers under names that cuBLAS leaves to its users.
#define is_complex hipify_rocblas_is_complex
#define explicit_downcast hipify_rocblas_explicit_downcast
#include_next <rocblas/rocblas.h>
#undef is_complex
#undef explicit_downcast

#include <hipify/blas/on_rocblas.h>
#include <hipify/blas/restore_user_macros.inc>
#endif
