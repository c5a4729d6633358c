#include "old.h"

__global__ void kernel() {}

int flags() { return FROM_VARIABLE + FROM_OPTIONS + FROM_HOST_FLAGS; }
