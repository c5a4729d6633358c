#include "old.h"

static_assert(__cplusplus >= 201402L, "ROCm's libraries need C++14");

__global__ void kernel() {}

int flags() { return FROM_VARIABLE + FROM_OPTIONS + FROM_HOST_FLAGS; }
