#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIP_COOPERATIVE_GROUPS_H
#define HIPIFY_OVERLAY_HIP_COOPERATIVE_GROUPS_H
#include <hipify/common/hide_macros.inc>
#include <hip/hip_runtime.h>
#include_next <hip/hip_cooperative_groups.h>

#include <hipify/groups/all.h>
#include <hipify/common/restore_macros.inc>
#endif
