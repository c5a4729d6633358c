// A probe is a kernel that runs as one block of 128 threads, each of which writes one int.
#pragma once
#include "program.h"

#define FULL 0xffffffffu

static __device__ int rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
static __device__ int lane() { return rank() % 32; }
static __device__ int input() { return (rank() * 37 + 11) % 101; }

// Folds many results into the one int that a thread may write.
struct Digest {
  unsigned state = 0;

  template <class T>
  __device__ void add(T value) {
    unsigned words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (unsigned word : words) state = (state ^ word ^ state >> 15) * 2654435761u + 1;
  }
  // Which NaN comes out is not promised.
  __device__ void add(float value) { value != value ? add(-1) : add<float>(value); }
  __device__ void add(double value) { value != value ? add(-1) : add<double>(value); }

  template <class... T>
  __device__ int of(T... values) {
    const int in_order[] = {0, (add(values), 0)...};
    return (state >> 12) + in_order[0];
  }
};

// In a loop over inputs, thread n digests the nth CHECK, so that a wrong thread names the wrong function.
#define CHECK(value) \
  if (checks++ == rank()) digest.add(value);
