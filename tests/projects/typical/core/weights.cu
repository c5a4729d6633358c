#include "field/weights.cuh"

__device__ float field::weight(int distance) { return distance == 0 ? 0.5f : 0.25f; }
