#pragma GCC system_header
#include_next <hip/hip_complex.h>

#include <hipify/runtime/precedence.h>
