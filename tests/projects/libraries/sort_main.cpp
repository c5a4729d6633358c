// Thrust in a unit of the host compiler: host algorithms, and a device vector that a .cu unit works on.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/sort.h>  // It brings thrust::sequence.

#include "common.h"

void sum_if_possible(thrust::device_vector<int>* values);

int main() {
  thrust::host_vector<int> keys(3);
  thrust::sequence(keys.begin(), keys.end(), 3, -1);
  thrust::sort(keys.begin(), keys.end());
  printf("sorted %d %d %d\n", keys[0], keys[1], keys[2]);
  sum_if_possible(has_gpu() ? new thrust::device_vector<int>(keys) : nullptr);
}
