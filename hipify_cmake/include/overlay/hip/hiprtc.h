#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_HIPRTC_H
#define HIPIFY_OVERLAY_HIP_HIPRTC_H
#include_next <hip/hiprtc.h>

#include <hipify/rtc/adapters.h>
#endif
