// The convolution descriptor. MIOpen's has no place for the mode and the types, and forgets its group count when set.
#ifndef HIPIFY_DNN_CONVOLUTION_DESCRIPTOR_H
#define HIPIFY_DNN_CONVOLUTION_DESCRIPTOR_H

#include <hipify/dnn/descriptors.h>

typedef struct hipifyDnnConvolutionStruct {
  int rank = 0, groups = 1;
  int pads[HIPIFY_DNN_DIM_MAX] = {}, strides[HIPIFY_DNN_DIM_MAX] = {}, dilations[HIPIFY_DNN_DIM_MAX] = {};
  hipifyDnnConvolutionMode_t mode = HIPIFY_DNN_CONVOLUTION;
  hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
  hipifyDnnMathType_t math = HIPIFY_DNN_DEFAULT_MATH;
}* hipifyDnnConvolutionDescriptor_t;

namespace hipify {
namespace dnn {

// Gives `y` the shape of the result. False if the operands do not fit together, where MIOpen would answer 1.
inline bool convolvedShape(hipifyDnnConvolutionDescriptor_t conv, const Layout& x, hipifyDnnFilterDescriptor_t filter,
                           Layout* y) {
  if (!conv || !filter || conv->rank == 0) return false;
  const Layout& w = filter->layout;
  if (x.rank != conv->rank + 2 || w.rank != x.rank) return false;
  if (x.dims[1] != 1LL * w.dims[1] * conv->groups || w.dims[0] % conv->groups != 0) return false;
  *y = x;
  y->dims[1] = w.dims[0];
  for (int i = 0; i < conv->rank; ++i) {
    y->dims[i + 2] =
        windowCount(x.dims[i + 2], conv->pads[i], (w.dims[i + 2] - 1LL) * conv->dilations[i] + 1, conv->strides[i]);
    if (y->dims[i + 2] < 1) return false;
  }
  return true;
}

namespace api {

inline miopenStatus_t hipifyDnnCreateConvolutionDescriptor(hipifyDnnConvolutionDescriptor_t* conv) {
  return dnn::create(conv);
}

inline miopenStatus_t hipifyDnnDestroyConvolutionDescriptor(hipifyDnnConvolutionDescriptor_t conv) {
  return dnn::destroy(conv);
}

inline miopenStatus_t hipifyDnnSetConvolutionNdDescriptor(hipifyDnnConvolutionDescriptor_t conv, int rank,
                                                          const int pads[], const int strides[], const int dilations[],
                                                          hipifyDnnConvolutionMode_t mode,
                                                          hipifyDnnDataType_t computeType) {
  if (!conv || rank < 1 || !pads || !strides || !dilations) return miopenStatusBadParm;
  if (mode != HIPIFY_DNN_CONVOLUTION && mode != HIPIFY_DNN_CROSS_CORRELATION) return miopenStatusBadParm;
  if (rank > HIPIFY_DNN_DIM_MAX - 2) return miopenStatusNotImplemented;
  for (int i = 0; i < rank; ++i)
    if (pads[i] < 0 || strides[i] < 1 || dilations[i] < 1) return miopenStatusBadParm;
  std::copy(pads, pads + rank, conv->pads);
  std::copy(strides, strides + rank, conv->strides);
  std::copy(dilations, dilations + rank, conv->dilations);
  conv->rank = rank;
  conv->mode = mode;
  conv->computeType = computeType;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnSetConvolution2dDescriptor(hipifyDnnConvolutionDescriptor_t conv, int padH, int padW,
                                                          int strideH, int strideW, int dilationH, int dilationW,
                                                          hipifyDnnConvolutionMode_t mode,
                                                          hipifyDnnDataType_t computeType) {
  const int pads[] = {padH, padW}, strides[] = {strideH, strideW}, dilations[] = {dilationH, dilationW};
  return hipifyDnnSetConvolutionNdDescriptor(conv, 2, pads, strides, dilations, mode, computeType);
}

inline miopenStatus_t hipifyDnnGetConvolutionNdDescriptor(hipifyDnnConvolutionDescriptor_t conv, int requested,
                                                          int* rank, int pads[], int strides[], int dilations[],
                                                          hipifyDnnConvolutionMode_t* mode,
                                                          hipifyDnnDataType_t* computeType) {
  if (!conv || requested < 0) return miopenStatusBadParm;
  give(rank, conv->rank);
  give(pads, conv->pads, conv->rank, requested);
  give(strides, conv->strides, conv->rank, requested);
  give(dilations, conv->dilations, conv->rank, requested);
  give(mode, conv->mode);
  give(computeType, conv->computeType);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetConvolution2dDescriptor(hipifyDnnConvolutionDescriptor_t conv, int* padH, int* padW,
                                                          int* strideH, int* strideW, int* dilationH, int* dilationW,
                                                          hipifyDnnConvolutionMode_t* mode,
                                                          hipifyDnnDataType_t* computeType) {
  if (!conv) return miopenStatusBadParm;
  give({padH, padW}, conv->pads);
  give({strideH, strideW}, conv->strides);
  give({dilationH, dilationW}, conv->dilations);
  return hipifyDnnGetConvolutionNdDescriptor(conv, 0, nullptr, nullptr, nullptr, nullptr, mode, computeType);
}

inline miopenStatus_t hipifyDnnSetConvolutionGroupCount(hipifyDnnConvolutionDescriptor_t conv, int groups) {
  if (!conv || groups < 1) return miopenStatusBadParm;
  conv->groups = groups;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetConvolutionGroupCount(hipifyDnnConvolutionDescriptor_t conv, int* groups) {
  if (!conv || !groups) return miopenStatusBadParm;
  *groups = conv->groups;
  return miopenStatusSuccess;
}

// A math type only permits less precision, so it is kept for the getter and changes nothing else.
inline miopenStatus_t hipifyDnnSetConvolutionMathType(hipifyDnnConvolutionDescriptor_t conv, hipifyDnnMathType_t math) {
  if (!conv || math > HIPIFY_DNN_FMA_MATH) return miopenStatusBadParm;
  conv->math = math;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetConvolutionMathType(hipifyDnnConvolutionDescriptor_t conv,
                                                      hipifyDnnMathType_t* math) {
  if (!conv || !math) return miopenStatusBadParm;
  *math = conv->math;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetConvolutionNdForwardOutputDim(hipifyDnnConvolutionDescriptor_t conv,
                                                                miopenTensorDescriptor_t xDesc,
                                                                hipifyDnnFilterDescriptor_t filter, int requested,
                                                                int dims[]) {
  Layout x, y;
  const miopenStatus_t status = readLayout(xDesc, &x);
  if (status != miopenStatusSuccess) return status;
  if (!dims || !convolvedShape(conv, x, filter, &y)) return miopenStatusBadParm;
  give(dims, y.dims, y.rank, requested);
  return status;
}

inline miopenStatus_t hipifyDnnGetConvolution2dForwardOutputDim(hipifyDnnConvolutionDescriptor_t conv,
                                                                miopenTensorDescriptor_t xDesc,
                                                                hipifyDnnFilterDescriptor_t filter, int* n, int* c,
                                                                int* h, int* w) {
  int dims[] = {1, 1, 1, 1};
  const miopenStatus_t status = hipifyDnnGetConvolutionNdForwardOutputDim(conv, xDesc, filter, 4, dims);
  if (status == miopenStatusSuccess) give({n, c, h, w}, dims);
  return status;
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
