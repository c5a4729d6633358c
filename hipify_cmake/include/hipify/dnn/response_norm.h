// Local response normalisation (LRN) across channels. Both libraries divide alpha by the window's width.
#ifndef HIPIFY_DNN_RESPONSE_NORM_H
#define HIPIFY_DNN_RESPONSE_NORM_H

#include <hipify/dnn/call.h>

typedef struct hipifyDnnLRNStruct {
  unsigned width = 5;
  double alpha = 1e-4, beta = 0.75, k = 2;
}* hipifyDnnLRNDescriptor_t;

namespace hipify {
namespace dnn {

struct ResponseNorm {
  ResponseNorm(Call& call, hipifyDnnLRNDescriptor_t norm, hipifyDnnLRNMode_t mode, miopenTensorDescriptor_t xDesc)
      : x(call.layout(xDesc)), packed(x.packed()), descriptor(call) {
    call.require(norm && mode == HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1 && x.rank >= 4);
    // MIOpen would sum the squares of halves as halves, which overflows from 256 on.
    if (call.support(x.type == miopenFloat))
      call.absorb(miopenSetLRNDescriptor(descriptor.handle, miopenLRNCrossChannel, norm->width, norm->alpha, norm->beta,
                                         norm->k));
    shape = call.describe(x.withFourAxes());
  }

  Layout x, packed;
  Scoped<miopenLRNDescriptor_t, miopenCreateLRNDescriptor, miopenDestroyLRNDescriptor> descriptor;
  miopenTensorDescriptor_t shape;
};

namespace api {

inline miopenStatus_t hipifyDnnCreateLRNDescriptor(hipifyDnnLRNDescriptor_t* norm) { return dnn::create(norm); }
inline miopenStatus_t hipifyDnnDestroyLRNDescriptor(hipifyDnnLRNDescriptor_t norm) { return dnn::destroy(norm); }

inline miopenStatus_t hipifyDnnSetLRNDescriptor(hipifyDnnLRNDescriptor_t norm, unsigned width, double alpha,
                                                double beta, double k) {
  if (!norm || width < HIPIFY_DNN_LRN_MIN_N || width > HIPIFY_DNN_LRN_MAX_N || k < HIPIFY_DNN_LRN_MIN_K ||
      beta < HIPIFY_DNN_LRN_MIN_BETA)
    return miopenStatusBadParm;
  norm->width = width;
  norm->alpha = alpha;
  norm->beta = beta;
  norm->k = k;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetLRNDescriptor(hipifyDnnLRNDescriptor_t norm, unsigned* width, double* alpha,
                                                double* beta, double* k) {
  if (!norm) return miopenStatusBadParm;
  give(width, norm->width);
  give(alpha, norm->alpha);
  give(beta, norm->beta);
  give(k, norm->k);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnLRNCrossChannelForward(miopenHandle_t handle, hipifyDnnLRNDescriptor_t how,
                                                      hipifyDnnLRNMode_t mode, const void* alpha,
                                                      miopenTensorDescriptor_t xDesc, const void* xData,
                                                      const void* beta, miopenTensorDescriptor_t yDesc, void* yData) {
  Call call(handle);
  const ResponseNorm norm(call, how, mode, xDesc);
  const void* input = call.input(norm.x, xData, norm.packed);
  void* result = call.output(call.scale(alpha, beta), call.layoutLike(norm.x, yDesc), yData, norm.packed, input);
  call.run(miopenLRNForward, norm.descriptor.handle, &call.one, norm.shape, input, &call.zero, norm.shape, result,
           false, nullptr);
  return call.finish();
}

inline miopenStatus_t hipifyDnnLRNCrossChannelBackward(miopenHandle_t handle, hipifyDnnLRNDescriptor_t how,
                                                       hipifyDnnLRNMode_t mode, const void* alpha,
                                                       miopenTensorDescriptor_t yDesc, const void* yData,
                                                       miopenTensorDescriptor_t dyDesc, const void* dyData,
                                                       miopenTensorDescriptor_t xDesc, const void* xData,
                                                       const void* beta, miopenTensorDescriptor_t dxDesc,
                                                       void* dxData) {
  Call call(handle);
  const ResponseNorm norm(call, how, mode, xDesc);
  // MIOpen's kernel does not mirror a lopsided window, and takes a whole window of channels to exist.
  if (call.ok()) call.support(how->width % 2 == 1 && static_cast<int>(how->width) <= norm.x.dims[1]);
  const void* input = call.input(norm.x, xData, norm.packed);
  const void* gradient = call.input(call.layoutLike(norm.x, dyDesc), dyData, norm.packed);
  // Only a forward pass gives the divisors that MIOpen needs.
  void* divisors = call.temporary(norm.packed.bytes());
  call.run(miopenLRNForward, norm.descriptor.handle, &call.one, norm.shape, input, &call.zero, norm.shape,
           call.temporary(norm.packed.bytes()), true, divisors);
  void* result = call.output(call.scale(alpha, beta), call.layoutLike(norm.x, dxDesc), dxData, norm.packed, gradient);
  call.run(miopenLRNBackward, norm.descriptor.handle, &call.one, norm.shape,
           call.input(call.layoutLike(norm.x, yDesc), yData, norm.packed), norm.shape, gradient, norm.shape, input,
           &call.zero, norm.shape, result, divisors);
  return call.finish();
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
