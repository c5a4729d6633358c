#pragma GCC system_header
#include <hipify/runtime/host_macros.h>
#include_next <hip/hip_vector_types.h>

#include <hipify/runtime/precedence.h>
#ifdef __cplusplus
extern "C++" {
#include <hipify/vectors/braces.h>
}
#endif
