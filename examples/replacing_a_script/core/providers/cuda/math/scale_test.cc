#include "cuda/cuda_kernel.h"

int main() { return cuda::scale_kernel().run(nullptr, 0, nullptr) != cudaErrorInvalidConfiguration; }
