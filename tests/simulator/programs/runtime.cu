// One unit for all, since each unit costs seconds to compile.
#include "buffers.h"

// Appends a decimal digit, so that the result shows the order of the launches.
__global__ void append(int* number, int digit) { *number = *number * 10 + digit; }

#include "kernels.cuh"
#include "memory.cuh"
#include "streams.cuh"
