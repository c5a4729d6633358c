#include <nccl.h>

#include "common.h"

static void all_reduce() {
  ncclUniqueId id;
  ncclComm_t communicator;
  cudaStream_t stream;
  void* data = on_device(nullptr, 64 * sizeof(float));
  CHECK(cudaStreamCreate(&stream));
  CHECK(ncclGetUniqueId(&id));
  CHECK(ncclCommInitRank(&communicator, 1, id, 0));
  CHECK(ncclGroupStart());
  CHECK(ncclAllReduce(data, data, 64, ncclFloat, ncclSum, communicator, stream));
  CHECK(ncclBroadcast(data, data, 64, ncclHalf, 0, communicator, stream));
  CHECK(ncclGroupEnd());
  CHECK(cudaStreamSynchronize(stream));
  CHECK(ncclCommDestroy(communicator));
}

int main() {
  int version;
  CHECK(ncclGetVersion(&version));
  printf("the header's version: %d\n%s\n", version == NCCL_VERSION_CODE, ncclGetErrorString(ncclSuccess));
  if (has_gpu()) all_reduce();
}
