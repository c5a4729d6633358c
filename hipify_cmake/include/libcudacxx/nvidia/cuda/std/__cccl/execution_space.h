#pragma GCC system_header
#pragma once
#include_next <cuda/std/__cccl/execution_space.h>

#ifdef __HIP_DEVICE_COMPILE__
#undef _CCCL_PTX_ARCH
#define _CCCL_PTX_ARCH() 700
#define _LIBCUDACXX_HAS_THREAD_API_CUDA
#endif
// It is the default, and clang refuses it on a deduction guide.
#undef _CCCL_HOST
#define _CCCL_HOST
