#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPRAND_HIPRAND_KERNEL_H
#define HIPIFY_OVERLAY_HIPRAND_HIPRAND_KERNEL_H
#include_next <hiprand/hiprand_kernel.h>

#include <hipify/rand_kernel.h>
#endif
