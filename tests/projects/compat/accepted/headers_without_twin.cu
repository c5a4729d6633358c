#include <builtin_types.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime_api.h>
#include <device_atomic_functions.h>
#include <device_launch_parameters.h>
#include <driver_types.h>
#include <math_constants.h>
#include <sm_20_atomic_functions.h>
#include <sm_30_intrinsics.h>
#include <sm_61_intrinsics.h>
#include <vector_functions.h>
#include <vector_types.h>

__global__ void constants(float* out, double* wide) {
  atomicAdd(out, CUDART_PI_F + CUDART_INF_F + CUDART_NAN_F + __dp4a(1, 2, 3));
  *wide = CUDART_PI + CUDART_INF + CUDART_LN2;
}
