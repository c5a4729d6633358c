#pragma GCC system_header
#pragma once
// rocThrust takes CUDA for the device system in host units, and a build may ask for it with -D. Here it is HIP.
#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_HIP 5
#if !defined(THRUST_DEVICE_SYSTEM)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#elif THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA
#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#endif
#include_next <thrust/detail/config/device_system.h>

// NVIDIA's Thrust brings these, and its users rely on that.
#include <cfloat>
#include <climits>
