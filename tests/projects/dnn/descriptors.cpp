// cuDNN calls that need no GPU. descriptors.txt is what this prints on NVIDIA's cuDNN 9.1.0.
#include "show.h"

static int out[16];
static int* const dims = out;
static int* const more = out + 5;
static cudnnDataType_t type;

// Prints the call, its status and, if it succeeded, the values that it returned.
#define SHOW(call, ...)                                       \
  do {                                                        \
    for (int& value : out) value = -1;                        \
    const cudnnStatus_t status = call;                        \
    showStatus(#call, status);                                \
    if (status == CUDNN_STATUS_SUCCESS) print({__VA_ARGS__}); \
    std::puts("");                                            \
  } while (0)

struct Number {
  template <class T>
  Number(T value) : value(static_cast<double>(value)) {}
  double value;
};

static void print(std::initializer_list<Number> results) {
  for (Number result : results) std::printf(" %g", result.value);
  for (int value : out)
    if (value != -1) std::printf(" %d", value);
}

static void library() {
  std::printf("version %d %zu %zu\n", CUDNN_VERSION, cudnnGetVersion(), cudnnGetCudartVersion() / 1000);
  SHOW(cudnnGetProperty(MAJOR_VERSION, out));
  SHOW(cudnnGetProperty(MINOR_VERSION, out));
  SHOW(cudnnGetProperty(PATCH_LEVEL, out));
  for (cudnnStatus_t status :
       {CUDNN_STATUS_NOT_INITIALIZED, CUDNN_STATUS_ALLOC_FAILED, CUDNN_STATUS_INTERNAL_ERROR,
        CUDNN_STATUS_INVALID_VALUE, CUDNN_STATUS_ARCH_MISMATCH, CUDNN_STATUS_MAPPING_ERROR,
        CUDNN_STATUS_EXECUTION_FAILED, CUDNN_STATUS_LICENSE_ERROR, CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING,
        CUDNN_STATUS_RUNTIME_IN_PROGRESS, CUDNN_STATUS_RUNTIME_FP_OVERFLOW, CUDNN_STATUS_VERSION_MISMATCH})
    std::puts(cudnnGetErrorString(status));
}

static void tensors(cudnnTensorDescriptor_t x) {
  const int shape[] = {2, 3, 4, 5, 6}, gaps[] = {1000, 200, 40, 7, 1};
  size_t bytes;
#define GET_4D \
  SHOW(cudnnGetTensor4dDescriptor(x, &type, out, out + 1, out + 2, out + 3, out + 4, out + 5, out + 6, out + 7), type)
#define GET_ND(n) SHOW(cudnnGetTensorNdDescriptor(x, n, &type, out + 10, dims, more), type)
  SHOW(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 3, 4, 5));
  GET_4D;
  GET_ND(5);
  GET_ND(2);
  SHOW(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NHWC, CUDNN_DATA_HALF, 2, 3, 4, 5));
  GET_4D;
  SHOW(cudnnGetTensorSizeInBytes(x, &bytes), bytes);
  SHOW(cudnnSetTensor4dDescriptorEx(x, CUDNN_DATA_DOUBLE, 2, 3, 4, 5, 200, 50, 8, 1));
  GET_4D;
  SHOW(cudnnGetTensorSizeInBytes(x, &bytes), bytes);
  SHOW(cudnnSetTensorNdDescriptor(x, CUDNN_DATA_BFLOAT16, 5, shape, gaps));
  GET_ND(5);
  GET_4D;
  SHOW(cudnnSetTensorNdDescriptorEx(x, CUDNN_TENSOR_NHWC, CUDNN_DATA_INT8, 5, shape));
  GET_ND(5);
  SHOW(cudnnSetTensorNdDescriptorEx(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_INT32, 3, shape));
  GET_ND(5);
  SHOW(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 0, 4, 5));
  SHOW(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 3, -4, 5));
  SHOW(cudnnSetTensor4dDescriptorEx(x, CUDNN_DATA_FLOAT, 2, 3, 4, 5, 60, 20, 0, 1));
  SHOW(cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 65536, 65536, 5));
  SHOW(cudnnSetTensorNdDescriptor(x, CUDNN_DATA_FLOAT, 9, shape, gaps));
}

static void filters(cudnnFilterDescriptor_t w) {
  const int shape[] = {8, 3, 2, 4, 5};
  cudnnTensorFormat_t format;
  size_t bytes;
  SHOW(cudnnSetFilter4dDescriptor(w, CUDNN_DATA_HALF, CUDNN_TENSOR_NHWC, 8, 3, 4, 5));
  SHOW(cudnnGetFilter4dDescriptor(w, &type, &format, out, out + 1, out + 2, out + 3), type, format);
  SHOW(cudnnGetFilterSizeInBytes(w, &bytes), bytes);
  SHOW(cudnnSetFilterNdDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 5, shape));
  SHOW(cudnnGetFilterNdDescriptor(w, 5, &type, &format, out + 10, dims), type, format);
  SHOW(cudnnGetFilterNdDescriptor(w, 2, &type, &format, out + 10, dims), type, format);
  SHOW(cudnnSetFilter4dDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 8, 0, 4, 5));
}

static void convolutions(cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w) {
  const int pads[] = {0, 1, 2}, strides[] = {1, 2, 3}, dilations[] = {2, 1, 1};
  const int volume[] = {2, 4, 9, 10, 11}, kernel[] = {6, 4, 3, 2, 4};
  cudnnConvolutionDescriptor_t conv;
  cudnnConvolutionMode_t mode;
  cudnnMathType_t math;
#define OUTPUT_2D SHOW(cudnnGetConvolution2dForwardOutputDim(conv, x, w, out, out + 1, out + 2, out + 3))
  SHOW(cudnnCreateConvolutionDescriptor(&conv));
  SHOW(cudnnGetConvolutionGroupCount(conv, out));
  SHOW(cudnnGetConvolutionMathType(conv, &math), math);
  cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 4, 17, 24);
  cudnnSetFilter4dDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 6, 4, 3, 5);
  SHOW(cudnnSetConvolution2dDescriptor(conv, 1, 2, 3, 4, 2, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT));
  SHOW(cudnnGetConvolution2dDescriptor(conv, out, out + 1, out + 2, out + 3, out + 4, out + 5, &mode, &type), mode,
       type);
  OUTPUT_2D;
  SHOW(cudnnSetConvolutionGroupCount(conv, 2));
  SHOW(cudnnSetConvolutionMathType(conv, CUDNN_TENSOR_OP_MATH));
  OUTPUT_2D;
  cudnnSetFilter4dDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NHWC, 6, 2, 3, 5);
  SHOW(cudnnSetConvolution2dDescriptor(conv, 0, 0, 2, 2, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
  SHOW(cudnnGetConvolutionGroupCount(conv, out));
  SHOW(cudnnGetConvolutionMathType(conv, &math), math);
  OUTPUT_2D;
  cudnnSetFilter4dDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 6, 2, 18, 30);
  OUTPUT_2D;
  SHOW(cudnnSetConvolutionGroupCount(conv, 0));
  SHOW(cudnnSetConvolutionGroupCount(conv, 1));
  SHOW(cudnnSetConvolution2dDescriptor(conv, -1, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
  SHOW(cudnnSetConvolution2dDescriptor(conv, 0, 0, 0, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
  SHOW(cudnnSetConvolutionNdDescriptor(conv, 3, pads, strides, dilations, CUDNN_CROSS_CORRELATION, CUDNN_DATA_HALF));
  SHOW(cudnnGetConvolutionNdDescriptor(conv, 3, out + 15, out, out + 3, out + 6, &mode, &type), mode, type);
  SHOW(cudnnGetConvolution2dDescriptor(conv, out, out + 1, out + 2, out + 3, out + 4, out + 5, &mode, &type), mode,
       type);
  cudnnSetTensorNdDescriptorEx(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 5, volume);
  cudnnSetFilterNdDescriptor(w, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, 5, kernel);
  SHOW(cudnnGetConvolutionNdForwardOutputDim(conv, x, w, 5, dims));
  SHOW(cudnnGetConvolutionNdForwardOutputDim(conv, x, w, 4, dims));
  SHOW(cudnnDestroyConvolutionDescriptor(conv));
}

static void poolings(cudnnTensorDescriptor_t x) {
  const int window[] = {2, 3, 4}, pads[] = {0, 1, 2}, strides[] = {2, 2, 3}, volume[] = {2, 4, 9, 10, 11};
  cudnnPoolingDescriptor_t pool;
  cudnnPoolingMode_t mode;
  cudnnNanPropagation_t nan;
  SHOW(cudnnCreatePoolingDescriptor(&pool));
  cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT, 2, 4, 12, 17);
  SHOW(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX_DETERMINISTIC, CUDNN_PROPAGATE_NAN, 3, 4, 1, 0, 2, 5));
  SHOW(cudnnGetPooling2dDescriptor(pool, &mode, &nan, out, out + 1, out + 2, out + 3, out + 4, out + 5), mode, nan);
  SHOW(cudnnGetPooling2dForwardOutputDim(pool, x, out, out + 1, out + 2, out + 3));
  SHOW(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 13, 30, 0, 0, 2, 2));
  SHOW(cudnnGetPooling2dForwardOutputDim(pool, x, out, out + 1, out + 2, out + 3));
  SHOW(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 0, 2, 0, 0, 1, 1));
  SHOW(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, -1, 0, 1, 1));
  SHOW(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 2, 0, 1, 1));
  SHOW(cudnnSetPoolingNdDescriptor(pool, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, CUDNN_NOT_PROPAGATE_NAN, 3,
                                   window, pads, strides));
  SHOW(cudnnGetPoolingNdDescriptor(pool, 3, &mode, &nan, out + 15, out, out + 3, out + 6), mode, nan);
  SHOW(cudnnGetPoolingNdForwardOutputDim(pool, x, 5, dims));
  cudnnSetTensorNdDescriptorEx(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 5, volume);
  SHOW(cudnnGetPoolingNdForwardOutputDim(pool, x, 5, dims));
  SHOW(cudnnDestroyPoolingDescriptor(pool));
}

static void others(cudnnTensorDescriptor_t source) {
  cudnnActivationDescriptor_t activation;
  cudnnActivationMode_t mode;
  cudnnNanPropagation_t nan;
  double ceiling;
  SHOW(cudnnCreateActivationDescriptor(&activation));
  SHOW(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_PROPAGATE_NAN, 6.5));
  SHOW(cudnnGetActivationDescriptor(activation, &mode, &nan, &ceiling), mode, nan, ceiling);
  SHOW(cudnnDestroyActivationDescriptor(activation));

  cudnnOpTensorDescriptor_t operation;
  cudnnOpTensorOp_t op;
  SHOW(cudnnCreateOpTensorDescriptor(&operation));
  SHOW(cudnnSetOpTensorDescriptor(operation, CUDNN_OP_TENSOR_MUL, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN));
  SHOW(cudnnGetOpTensorDescriptor(operation, &op, &type, &nan), op, type, nan);
  SHOW(cudnnDestroyOpTensorDescriptor(operation));

  cudnnTensorDescriptor_t x;
  cudnnCreateTensorDescriptor(&x);
  for (cudnnDataType_t element : {CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE})
    for (cudnnTensorFormat_t format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC})
      for (cudnnBatchNormMode_t over : {CUDNN_BATCHNORM_SPATIAL_PERSISTENT, CUDNN_BATCHNORM_PER_ACTIVATION}) {
        cudnnSetTensor4dDescriptor(source, format, element, 2, 3, 4, 5);
        SHOW(cudnnDeriveBNTensorDescriptor(x, source, over));
        GET_4D;
      }
  SHOW(cudnnDestroyTensorDescriptor(x));
  SHOW(cudnnDestroyTensorDescriptor(nullptr));
  SHOW(cudnnDestroyFilterDescriptor(nullptr));
}

int main() {
  cudnnTensorDescriptor_t x;
  cudnnFilterDescriptor_t w;
  SHOW(cudnnCreateTensorDescriptor(&x));
  SHOW(cudnnCreateFilterDescriptor(&w));
  library();
  tensors(x);
  filters(w);
  convolutions(x, w);
  poolings(x);
  others(x);
  SHOW(cudnnDestroyFilterDescriptor(w));
  SHOW(cudnnDestroyTensorDescriptor(x));
}
