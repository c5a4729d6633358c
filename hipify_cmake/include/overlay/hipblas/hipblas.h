#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPBLAS_H
#define HIPIFY_OVERLAY_HIPBLAS_H
#include <hipify/common/library_begin.inc>
#include_next <hipblas/hipblas.h>

#include <hipify/blas/on_hipblas.h>
#include <hipify/common/library_end.inc>
#endif
