#pragma GCC system_header
#include <hipify/runtime/host_macros.h>
#include_next <hip/hip_complex.h>

#include <hipify/runtime/precedence.h>
