// Stands for nvToolsExtCuda.h and nvToolsExtCudaRt.h, which bring the runtime's types with them.
#ifndef HIPIFY_NVTX_RUNTIME_H
#define HIPIFY_NVTX_RUNTIME_H

#include <hip/hip_runtime_api.h>
#include <roctracer/roctx.h>

#endif
