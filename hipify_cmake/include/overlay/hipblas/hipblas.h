#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPBLAS_H
#define HIPIFY_OVERLAY_HIPBLAS_H
#include <hipify/blas/hide_user_macros.inc>
#include_next <hipblas/hipblas.h>

#include <hipify/blas/on_hipblas.h>
#include <hipify/blas/restore_user_macros.inc>
#endif
