#pragma GCC system_header
#include_next <hip/hip_vector_types.h>

#include <hipify/runtime/precedence.h>
