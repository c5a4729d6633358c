// In CCCL 3.0, this file asks for the compiler by itself.
#pragma GCC system_header
#pragma once
#include <cstdlib>
#include <cuda/std/cstring>

#include <hipify/libcudacxx/as_cuda_begin.inc>
#include_next <cuda/std/__cstdlib/malloc.h>
#include <hipify/libcudacxx/as_cuda_end.inc>
