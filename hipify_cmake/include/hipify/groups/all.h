// Cooperative groups with CUDA's members and 32-lane warps. ROCm's namespace has few of them, and stays as it
// is.
#ifndef HIPIFY_GROUPS_H
#define HIPIFY_GROUPS_H

#ifdef __HIP__
#include <hipify/groups/collectives.h>
#include <hipify/groups/updates.h>
#elif defined(__cplusplus)
namespace hipify_cooperative_groups {}
#endif

#endif
