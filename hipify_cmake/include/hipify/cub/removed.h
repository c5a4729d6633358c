// What hipCUB 5 removed. Each part is supplied only where hipCUB's own header of it was not read.
#ifndef HIPIFY_CUB_REMOVED_H
#define HIPIFY_CUB_REMOVED_H

#include <cstddef>
#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>

namespace hipify {
namespace removed_from_cub {

#ifndef HIPCUB_ROCPRIM_ITERATOR_TRANSFORM_INPUT_ITERATOR_HPP_
template <class Value, class Conversion, class Input, class Offset = std::ptrdiff_t>
using TransformInputIterator = ::rocprim::transform_iterator<Input, Conversion, Value>;
#endif

#ifndef HIPCUB_ROCPRIM_ITERATOR_COUNTING_INPUT_ITERATOR_HPP_
template <class Value, class Offset = std::ptrdiff_t>
using CountingInputIterator = ::rocprim::counting_iterator<Value, Offset>;
#endif

#ifndef HIPCUB_ROCPRIM_ITERATOR_CONSTANT_INPUT_ITERATOR_HPP_
template <class Value, class Offset = std::ptrdiff_t>
using ConstantInputIterator = ::rocprim::constant_iterator<Value, Offset>;
#endif

#ifndef HIPCUB_ROCPRIM_ITERATOR_DISCARD_OUTPUT_ITERATOR_HPP_
template <class Offset = std::ptrdiff_t>
using DiscardOutputIterator = ::rocprim::discard_iterator;
#endif

#if defined(__HIP__) && !defined(HIPCUB_ROCPRIM_DEVICE_DEVICE_SPMV_HPP_)
template <class Value>
__global__ void multiply_rows(const Value* values, const int* row_starts, const int* columns, const Value* x, Value* y,
                              int rows) {
  const long long row = static_cast<long long>(blockIdx.x) * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  Value sum = Value();
  for (int at = row_starts[row]; at < row_starts[row + 1]; ++at) sum = sum + values[at] * x[columns[at]];
  y[row] = sum;
}

struct DeviceSpmv {
  template <class Value>
  static hipError_t CsrMV(void* storage, size_t& bytes, const Value* values, const int* row_starts, const int* columns,
                          const Value* x, Value* y, int rows, int, int, hipStream_t stream = 0, bool = false) {
    if (!storage) bytes = 1;  // A caller that allocated nothing would ask again instead of computing.
    if (!storage || rows <= 0) return hipSuccess;
    void* arguments[] = {&values, &row_starts, &columns, &x, &y, &rows};
    return hipLaunchKernel(reinterpret_cast<const void*>(multiply_rows<Value>), (rows - 1) / 256 + 1, 256, arguments, 0,
                           stream);
  }
};
#endif

#if defined(__HIP__) && !defined(HIPCUB_ROCPRIM_GRID_GRID_BARRIER_HPP_)
// All blocks of the grid must be running at once.
class GridBarrier {
 public:
  __device__ void Sync() const {
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0 && threadIdx.y == 0 && threadIdx.z == 0) {
      const unsigned round = atomicAdd(&state->round, 0u);
      if (atomicInc(&state->arrived, gridDim.x - 1) == gridDim.x - 1) atomicAdd(&state->round, 1u);
      while (atomicAdd(&state->round, 0u) == round) __builtin_amdgcn_s_sleep(1);
    }
    __syncthreads();
    __threadfence();
  }

 protected:
  struct State {
    unsigned arrived, round;
  }* state = nullptr;
};

class GridBarrierLifetime : public GridBarrier {
 public:
  ~GridBarrierLifetime() { (void)HostReset(); }

  hipError_t HostReset() {
    const hipError_t status = state ? hipFree(state) : hipSuccess;
    state = nullptr;
    return status;
  }

  hipError_t Setup(int) {
    if (state) return hipSuccess;
    const hipError_t status = hipMalloc(&state, sizeof *state);
    return status == hipSuccess ? hipMemset(state, 0, sizeof *state) : status;
  }
};
#endif

}  // namespace removed_from_cub
}  // namespace hipify

// A name that hipCUB declares itself hides one of these.
namespace hipcub {
using namespace ::hipify::removed_from_cub;
}

#endif
