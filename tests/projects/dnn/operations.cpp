// Runs each cuDNN operation that is adapted, with several layouts and scales. operations.txt is what this prints
// without an argument on NVIDIA's cuDNN 9.19.0 and an H100.
#include "tensor.h"

cudnnHandle_t handle;

int main(int argc, char** argv) {
  cudaStream_t stream;
  if (cudnnCreate(&handle) != CUDNN_STATUS_SUCCESS || cudaStreamCreate(&stream) != cudaSuccess) return 1;
  cudnnSetStream(handle, stream);
  if (argc > 1 && argv[1] == std::string("by-definition")) {
    byDefinition();
  } else if (argc > 1) {
    choices();
  } else {
    convolutions();
    layers();
  }
  cudnnDestroy(handle);
}
