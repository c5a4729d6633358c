// Pooling.
#ifndef HIPIFY_DNN_POOLING_H
#define HIPIFY_DNN_POOLING_H

#include <hipify/dnn/call.h>

typedef struct hipifyDnnPoolingStruct {
  hipifyDnnPoolingMode_t mode;
  hipifyDnnNanPropagation_t nan;
  int rank;
  int window[HIPIFY_DNN_DIM_MAX], pads[HIPIFY_DNN_DIM_MAX], strides[HIPIFY_DNN_DIM_MAX];
}* hipifyDnnPoolingDescriptor_t;

namespace hipify {
namespace dnn {

struct Pooling : Scoped<miopenPoolingDescriptor_t, miopenCreatePoolingDescriptor, miopenDestroyPoolingDescriptor> {
  Pooling(Call& call, hipifyDnnPoolingDescriptor_t cudnn, const Layout& x, const Layout& y) : Scoped(call) {
    if (!call.require(cudnn && x.rank == cudnn->rank + 2 && y.rank == x.rank && y.type == x.type)) return;
    call.require(x.dims[0] == y.dims[0] && x.dims[1] == y.dims[1]);
    call.support(cudnn->rank == 2 || cudnn->rank == 3);
    call.supportFloats(x);
    bool padded = false, overhangs = false;
    for (int i = 0; i < cudnn->rank; ++i) {
      // Callers that round up pass a larger y than the formula gives. Each window must still hold an element.
      const int pad = cudnn->pads[i], length = x.dims[i + 2], places = y.dims[i + 2];
      call.support(pad >= 0 && pad < cudnn->window[i] && (places - 1LL) * cudnn->strides[i] - pad < length);
      padded = padded || pad > 0;
      overhangs = overhangs || places > windowCount(length, pad, cudnn->window[i], cudnn->strides[i]);
    }
    // cuDNN's average counts the padding but not what hangs over it; MIOpen counts both or neither.
    const bool countsPadding = cudnn->mode == HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING && padded;
    if (!call.support(!(countsPadding && overhangs))) return;
    isMax = cudnn->mode == HIPIFY_DNN_POOLING_MAX || cudnn->mode == HIPIFY_DNN_POOLING_MAX_DETERMINISTIC;
    const miopenPoolingMode_t average = countsPadding ? miopenPoolingAverageInclusive : miopenPoolingAverage;
    call.absorb(miopenSetNdPoolingDescriptor(handle, isMax ? miopenPoolingMax : average, cudnn->rank, cudnn->window,
                                             cudnn->pads, cudnn->strides));
    // The default of 8 bits is too few for most images.
    call.absorb(miopenSetPoolingIndexType(handle, miopenIndexUint32));
    call.absorb(miopenSetPoolingWorkSpaceIndexMode(handle, miopenPoolingWorkspaceIndexImage));
  }

  bool isMax = false;
};

namespace api {

inline miopenStatus_t hipifyDnnCreatePoolingDescriptor(hipifyDnnPoolingDescriptor_t* pooling) {
  return dnn::create(pooling);
}

inline miopenStatus_t hipifyDnnDestroyPoolingDescriptor(hipifyDnnPoolingDescriptor_t pooling) {
  return dnn::destroy(pooling);
}

inline miopenStatus_t hipifyDnnSetPoolingNdDescriptor(hipifyDnnPoolingDescriptor_t pooling, hipifyDnnPoolingMode_t mode,
                                                      hipifyDnnNanPropagation_t nan, int rank, const int window[],
                                                      const int pads[], const int strides[]) {
  if (!pooling || rank < 1 || !window || !pads || !strides || mode > HIPIFY_DNN_POOLING_MAX_DETERMINISTIC)
    return miopenStatusBadParm;
  if (rank > HIPIFY_DNN_DIM_MAX - 2) return miopenStatusNotImplemented;
  hipifyDnnPoolingStruct result = {mode, nan, rank, {}, {}, {}};
  for (int i = 0; i < rank; ++i) {
    if (window[i] < 1 || strides[i] < 1) return miopenStatusBadParm;
    result.window[i] = window[i];
    result.pads[i] = pads[i];
    result.strides[i] = strides[i];
  }
  *pooling = result;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnSetPooling2dDescriptor(hipifyDnnPoolingDescriptor_t pooling, hipifyDnnPoolingMode_t mode,
                                                      hipifyDnnNanPropagation_t nan, int windowH, int windowW, int padH,
                                                      int padW, int strideH, int strideW) {
  const int window[] = {windowH, windowW}, pads[] = {padH, padW}, strides[] = {strideH, strideW};
  return hipifyDnnSetPoolingNdDescriptor(pooling, mode, nan, 2, window, pads, strides);
}

inline miopenStatus_t hipifyDnnGetPoolingNdDescriptor(hipifyDnnPoolingDescriptor_t pooling, int requested,
                                                      hipifyDnnPoolingMode_t* mode, hipifyDnnNanPropagation_t* nan,
                                                      int* rank, int window[], int pads[], int strides[]) {
  if (!pooling || requested < 0) return miopenStatusBadParm;
  give(mode, pooling->mode);
  give(nan, pooling->nan);
  give(rank, pooling->rank);
  give(window, pooling->window, pooling->rank, requested);
  give(pads, pooling->pads, pooling->rank, requested);
  give(strides, pooling->strides, pooling->rank, requested);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetPooling2dDescriptor(hipifyDnnPoolingDescriptor_t pooling,
                                                      hipifyDnnPoolingMode_t* mode, hipifyDnnNanPropagation_t* nan,
                                                      int* windowH, int* windowW, int* padH, int* padW, int* strideH,
                                                      int* strideW) {
  if (!pooling) return miopenStatusBadParm;
  give({windowH, windowW}, pooling->window);
  give({padH, padW}, pooling->pads);
  give({strideH, strideW}, pooling->strides);
  return hipifyDnnGetPoolingNdDescriptor(pooling, 0, mode, nan, nullptr, nullptr, nullptr, nullptr);
}

// MIOpen's own answer is 1 where no window fits; cuDNN's is an error.
inline miopenStatus_t hipifyDnnGetPoolingNdForwardOutputDim(hipifyDnnPoolingDescriptor_t pooling,
                                                            miopenTensorDescriptor_t xDesc, int requested, int dims[]) {
  Layout y;
  const miopenStatus_t status = readLayout(xDesc, &y);
  if (status != miopenStatusSuccess) return status;
  if (!pooling || !dims || y.rank != pooling->rank + 2) return miopenStatusBadParm;
  for (int i = 0; i < pooling->rank; ++i) {
    y.dims[i + 2] = windowCount(y.dims[i + 2], pooling->pads[i], pooling->window[i], pooling->strides[i]);
    if (y.dims[i + 2] < 1) return miopenStatusBadParm;
  }
  give(dims, y.dims, y.rank, requested);
  return status;
}

inline miopenStatus_t hipifyDnnGetPooling2dForwardOutputDim(hipifyDnnPoolingDescriptor_t pooling,
                                                            miopenTensorDescriptor_t xDesc, int* n, int* c, int* h,
                                                            int* w) {
  int dims[] = {1, 1, 1, 1};
  const miopenStatus_t status = hipifyDnnGetPoolingNdForwardOutputDim(pooling, xDesc, 4, dims);
  if (status == miopenStatusSuccess) give({n, c, h, w}, dims);
  return status;
}

inline miopenStatus_t hipifyDnnPoolingForward(miopenHandle_t handle, hipifyDnnPoolingDescriptor_t descriptor,
                                              const void* alpha, miopenTensorDescriptor_t xDesc, const void* xData,
                                              const void* beta, miopenTensorDescriptor_t yDesc, void* yData) {
  Call call(handle);
  const Layout x = call.layout(xDesc), y = call.layout(yDesc);
  const Pooling pooling(call, descriptor, x, y);
  call.run(miopenPoolingForward, pooling.handle, &call.one, call.describe(x.packed()), call.input(x, xData, x.packed()),
           &call.zero, call.describe(y.packed()), call.output(call.scale(alpha, beta), y, yData, y.packed()), false,
           nullptr, 0);
  return call.finish();
}

inline miopenStatus_t hipifyDnnPoolingBackward(miopenHandle_t handle, hipifyDnnPoolingDescriptor_t descriptor,
                                               const void* alpha, miopenTensorDescriptor_t, const void*,
                                               miopenTensorDescriptor_t dyDesc, const void* dyData,
                                               miopenTensorDescriptor_t xDesc, const void* xData, const void* beta,
                                               miopenTensorDescriptor_t dxDesc, void* dxData) {
  Call call(handle);
  const Layout dx = call.layout(dxDesc), dy = call.layout(dyDesc);
  const Pooling pooling(call, descriptor, dx, dy);
  const miopenTensorDescriptor_t large = call.describe(dx.packed()), small = call.describe(dy.packed());
  const void* input = nullptr;
  void *result = nullptr, *indices = nullptr;
  size_t bytes = 0;
  // cuDNN finds the maxima again in x. MIOpen wants the indices that a forward pass saved, so one is run.
  if (pooling.isMax && call.ok() && call.absorb(miopenPoolingGetWorkSpaceSizeV2(pooling.handle, small, &bytes))) {
    input = call.input(call.layoutLike(dx, xDesc), xData, dx.packed());
    result = call.temporary(dy.packed().bytes());
    indices = call.temporary(bytes);
    call.run(miopenPoolingForward, pooling.handle, &call.one, large, input, &call.zero, small, result, true, indices,
             bytes);
  }
  call.run(miopenPoolingBackward, pooling.handle, &call.one, small, result, small, call.input(dy, dyData, dy.packed()),
           large, input, &call.zero, large, call.output(call.scale(alpha, beta), dx, dxData, dx.packed()), indices);
  return call.finish();
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
