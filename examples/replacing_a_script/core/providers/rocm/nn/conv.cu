// Written in HIP, and with the paths and names of the generated tree.
#include "rocm/rocm_kernel.h"

__global__ void conv(float* data) { data[0] += data[1]; }

static hipError_t run(float* data, int, hipStream_t stream) {
  conv<<<1, 1, 0, stream>>>(data);
  return hipGetLastError();
}

rocm::RocmKernel rocm::conv_kernel() { return {"Conv by hand", run}; }
