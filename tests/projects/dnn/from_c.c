// cuDNN from C, with what C++ would refuse. Only descriptors are used, which need no GPU.
#include <cudnn.h>
#include <stdio.h>
#include <stdlib.h>

static const char* kind(cudnnStatus_t status) {
  switch (status) {
    case CUDNN_STATUS_SUCCESS: return "fine";
    case CUDNN_STATUS_ARCH_MISMATCH: return "another GPU";
    default: return cudnnGetErrorString(status);
  }
}

int main(void) {
  cudnnTensorDescriptor_t x;
  cudnnFilterDescriptor_t filter;
  cudnnConvolutionDescriptor_t convolution;
  cudnnConvolutionFwdAlgoPerf_t best = {.algo = CUDNN_CONVOLUTION_FWD_ALGO_GEMM};
  int* new = malloc(4 * sizeof *new);
  char message[8] = "old";
  cudnnCreateTensorDescriptor(&x);
  cudnnCreateFilterDescriptor(&filter);
  cudnnCreateConvolutionDescriptor(&convolution);
  cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 3, 28, 28);
  cudnnSetFilter4dDescriptor(filter, 0, CUDNN_TENSOR_NCHW, 10, 3, 5, 5);
  cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
  puts(kind(cudnnGetConvolution2dForwardOutputDim(convolution, x, filter, new, new + 1, new + 2, new + 3)));
  printf("output %d %d %d %d\n", new[0], new[1], new[2], new[3]);
  puts(kind(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, -1, 3, 28, 28)));
  cudnnGetLastErrorString(message, sizeof message);
  printf("version %d, algorithm %d%s\n", cudnnGetVersion() == CUDNN_VERSION, best.algo, message);
  free(new);
}
