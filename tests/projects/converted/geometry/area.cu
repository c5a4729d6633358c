#include <geometry/area.h>
#include <side.h>

static_assert(SIDE == 3 && FROM_HOST_OPTION == 2, "");

__device__ int area() { return SIDE * SIDE; }
