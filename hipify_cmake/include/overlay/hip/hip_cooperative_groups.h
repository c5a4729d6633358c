#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_COOPERATIVE_GROUPS_H
#define HIPIFY_OVERLAY_HIP_COOPERATIVE_GROUPS_H
#include <hip/hip_runtime.h>
#include_next <hip/hip_cooperative_groups.h>

#include <hipify/groups/all.h>
#endif
