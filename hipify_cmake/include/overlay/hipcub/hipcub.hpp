#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPCUB_HIPCUB_HPP
#define HIPIFY_OVERLAY_HIPCUB_HIPCUB_HPP
#include_next <hipcub/hipcub.hpp>

#include <hipify/cub.h>
#endif
