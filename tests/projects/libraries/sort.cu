#include <cub/block/block_reduce.cuh>
#include <cub/device/device_reduce.cuh>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system_error.h>

#include "common.h"

#if THRUST_DEVICE_SYSTEM != THRUST_DEVICE_SYSTEM_CUDA || CUB_VERSION < 101300 || CUB_MAJOR_VERSION > 2
#error "This program needs the CUDA system, and CUB 1.13 to 2.x"
#endif

__global__ void add_up(const int* values, int count, int* sum) {
  using Reduce = cub::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage storage;
  const int total = Reduce(storage).Sum(values[CUB_MIN(threadIdx.x, count - 1)], count);
  if (threadIdx.x == 0) *sum = total;
}

static void sum_on_device(thrust::device_vector<int>& values, cudaStream_t stream) {
  auto* sum = static_cast<int*>(on_device(nullptr, sizeof(int)));
  thrust::sequence(thrust::cuda::par.on(stream), values.begin(), values.end());
#if CUB_MAJOR_VERSION >= 2
  size_t bytes = 0;
  CubDebugExit(cub::DeviceReduce::Sum(nullptr, bytes, values.data().get(), sum, 3, stream));
  void* work = on_device(nullptr, CUB_MAX(bytes, 1));
  CubDebugExit(cub::DeviceReduce::Sum(work, bytes, values.data().get(), sum, 3, stream));
#else
  add_up<<<1, 64, 0, stream>>>(values.data().get(), 3, sum);
#endif
  CubDebugExit(cudaStreamSynchronize(stream));
  using namespace thrust;
  (void)cuda::par_nosync.on(stream);
}

void sum_if_possible(thrust::device_vector<int>* values) {
  printf("rounded %d\n", CUB_ROUND_UP_NEAREST(5, 2 + 2));
  const thrust::system_error error(cudaErrorInvalidValue, thrust::cuda_category());
  printf("error %d\n", error.code().value());
  if (values) sum_on_device(*values, 0);
}
