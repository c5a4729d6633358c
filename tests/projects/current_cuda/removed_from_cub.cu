// Unlike the others, this needs CUDA 12: CUB 3 removed these too.
#include <cub/cub.cuh>

#include "check.h"

using namespace cub;

struct Square {
  __host__ __device__ long operator()(int x) const { return x * x; }
};

__global__ void take_turns(GridBarrier barrier, int* values) {
  values[blockIdx.x] = blockIdx.x + 1;
  barrier.Sync();
  values[2 + blockIdx.x] = values[gridDim.x - 1 - blockIdx.x];
}

__global__ void add(TransformInputIterator<long, Square, CountingInputIterator<int>> squares,
                    cub::ConstantInputIterator<int> sevens, cub::DiscardOutputIterator<> nowhere, int* sum) {
  for (int i = 0; i < 4; ++i) *sum += squares[i] + sevens[i], nowhere[i] = i;
}

int main() {
  int* numbers;
  OK(cudaMallocManaged(&numbers, 16 * sizeof(int)));
  numbers[0] = 0;
  add<<<1, 1>>>({CountingInputIterator<int>(1), Square()}, ConstantInputIterator<int>(7), {}, numbers);
  OK(cudaDeviceSynchronize());
  HOLDS(numbers[0] == 30 + 28);

  GridBarrierLifetime barrier;
  OK(barrier.Setup(1));
  take_turns<<<1, 64>>>(barrier, numbers);
  OK(cudaDeviceSynchronize());
  HOLDS(numbers[2] == 1);

  // The matrix has the rows (2, 0) and (3, 4).
  const int parts[] = {2, 3, 4, /* row starts */ 0, 1, 3, /* columns */ 0, 0, 1, /* x */ 10, 100};
  OK(cudaMemcpy(numbers, parts, sizeof parts, cudaMemcpyDefault));
  size_t bytes = 0;
  void* storage = nullptr;
  for (int round = 0; round < 2; ++round) {
    OK(DeviceSpmv::CsrMV(storage, bytes, numbers, numbers + 3, numbers + 6, numbers + 9, numbers + 11, 2, 2, 3));
    if (!storage) OK(cudaMalloc(&storage, bytes));
  }
  OK(cudaDeviceSynchronize());
  HOLDS(numbers[11] == 20 && numbers[12] == 430);
}
