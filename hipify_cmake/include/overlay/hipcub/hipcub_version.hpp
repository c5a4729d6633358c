#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPCUB_HIPCUB_VERSION_HPP
#define HIPIFY_OVERLAY_HIPCUB_HIPCUB_VERSION_HPP
#include_next <hipcub/hipcub_version.hpp>

#include <hipify/cub/version.h>
#endif
