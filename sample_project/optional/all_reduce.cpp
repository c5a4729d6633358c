#include <nccl.h>

#include "stats/stats.h"

namespace stats {

// A group of one GPU, so the sums equal the samples. A real job would have a rank for each GPU.
void add_across_gpus(Samples& samples) {
  ncclComm_t group;
  const int device = 0;
  ncclResult_t result = ncclCommInitAll(&group, 1, &device);
  if (result == ncclSuccess) {
    result = ncclAllReduce(samples.data(), samples.data(), samples.size(), ncclFloat, ncclSum, group, nullptr);
    check(cudaDeviceSynchronize());
    ncclCommDestroy(group);
  }
  if (result != ncclSuccess) throw std::runtime_error(ncclGetErrorString(result));
}

}  // namespace stats
