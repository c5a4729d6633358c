#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPRAND_HIPRAND_H
#define HIPIFY_OVERLAY_HIPRAND_HIPRAND_H
#include_next <hiprand/hiprand.h>

#include <hipify/rand.h>
#endif
