#include "lanes.h"

__global__ void sum(float* values) { values[threadIdx.x] = sum_of_warp(values[threadIdx.x]); }
