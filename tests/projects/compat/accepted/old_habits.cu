#include <cinttypes>
#include <cstdio>

struct Doubler {
  template <class T>
  static __device__ T apply(T x) {
    return 2 * x;
  }
};

template <class Operation>
__global__ void show(uint64_t value) {
  __device__ __shared__ uint64_t first;
  __shared__ __device__ uint64_t second;
  register uint64_t result = Operation::template apply(value);
  first = second = result;
  printf("%"PRIu64"\n", first + second);
}
template __global__ void show<Doubler>(uint64_t);
