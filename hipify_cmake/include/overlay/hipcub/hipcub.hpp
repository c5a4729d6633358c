#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPCUB_HIPCUB_HPP
#define HIPIFY_OVERLAY_HIPCUB_HIPCUB_HPP
// rocPRIM has deprecated the type behind CUB's TempStorage, so that each variable of it would get a warning.
#ifndef ROCPRIM_NO_DEPRECATION_WARNINGS
#define ROCPRIM_NO_DEPRECATION_WARNINGS
#endif
#include <hipify/cub/functors.h>
#include_next <hipcub/hipcub.hpp>

#include <hipify/cub/macros.h>
#endif
