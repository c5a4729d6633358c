// Here libcu++ decides which compiler it has. All else follows from that, as for clang's CUDA.
#pragma GCC system_header
#pragma once
// Its support for 16-bit numbers would take NVIDIA's types, where a CUDA toolkit is installed too.
#define CCCL_DISABLE_FP16_SUPPORT

#ifdef __HIP__
#include <hip/hip_runtime.h>

#define CCCL_IGNORE_DEPRECATED_CUDA_BELOW_12
#include <hipify/libcudacxx/as_cuda_begin.inc>
#include_next <cuda/std/__cccl/compiler.h>
#include <hipify/libcudacxx/as_cuda_end.inc>
#undef _CCCL_CUDACC
#define _CCCL_CUDACC() (HIPIFY_EMULATED_VERSION / 1000, HIPIFY_EMULATED_VERSION % 1000 / 10)
#else
#include_next <cuda/std/__cccl/compiler.h>
#endif
