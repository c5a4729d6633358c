#include "field/solver.h"
#include "field/weights.cuh"

namespace field {

__global__ void scale_kernel(float* values) { values[blockIdx.x] *= weight(0); }

void scale(float* values, int count) { scale_kernel<<<count, 1>>>(values); }

int scale_setting() { return FIELD_FROM_FILE; }

}  // namespace field
