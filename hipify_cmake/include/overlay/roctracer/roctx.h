#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_ROCTRACER_ROCTX_H
#define HIPIFY_OVERLAY_ROCTRACER_ROCTX_H
#include_next <roctracer/roctx.h>

#include <hipify/nvtx/adapters.h>
#endif
