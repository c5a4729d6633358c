#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_ROCBLAS_H
#define HIPIFY_OVERLAY_ROCBLAS_H
#include <hipify/common/library_begin.inc>
// rocBLAS has global helpers under names that cuBLAS leaves to its users.
#pragma push_macro("is_complex")
#undef is_complex
#define is_complex hipify_rocblas_is_complex
#pragma push_macro("explicit_downcast")
#undef explicit_downcast
#define explicit_downcast hipify_rocblas_explicit_downcast
#include_next <rocblas/rocblas.h>
#pragma pop_macro("is_complex")
#pragma pop_macro("explicit_downcast")

#include <hipify/blas/on_rocblas.h>
#include <hipify/common/library_end.inc>
#endif
