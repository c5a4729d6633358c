#include <cub/device/device_reduce.cuh>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system_error.h>

#include "common.h"

#if THRUST_DEVICE_SYSTEM != THRUST_DEVICE_SYSTEM_CUDA || CUB_VERSION < 101300 || CUB_MAJOR_VERSION > 2
#error "This program needs the CUDA system, and CUB 1.13 to 2.x"
#endif

static void sum_on_device(cudaStream_t stream) {
  thrust::device_vector<int> values(100), sum(1);
  thrust::sequence(thrust::cuda::par.on(stream), values.begin(), values.end());
  size_t bytes = 0;
  CubDebugExit(cub::DeviceReduce::Sum(nullptr, bytes, values.data().get(), sum.data().get(), 100, stream));
  void* work = on_device(nullptr, CUB_MAX(bytes, 1));
  CubDebugExit(cub::DeviceReduce::Sum(work, bytes, values.data().get(), sum.data().get(), 100, stream));
  using namespace thrust;
  sequence(cuda::par_nosync.on(stream), values.begin(), values.end());
}

int main() {
  thrust::host_vector<int> keys(3);
  thrust::sequence(keys.begin(), keys.end(), 3, -1);
  thrust::sort(thrust::host, keys.begin(), keys.end());
  printf("sorted %d %d %d, rounded %d\n", keys[0], keys[1], keys[2], CUB_ROUND_UP_NEAREST(5, 2 + 2));
  const thrust::system_error error(cudaErrorInvalidValue, thrust::cuda_category());
  printf("error %d\n", error.code().value());
  if (has_gpu()) sum_on_device(0);
}
