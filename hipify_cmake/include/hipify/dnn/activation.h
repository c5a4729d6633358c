// Activation functions.
#ifndef HIPIFY_DNN_ACTIVATION_H
#define HIPIFY_DNN_ACTIVATION_H

#include <hipify/dnn/call.h>

typedef struct hipifyDnnActivationStruct {
  hipifyDnnActivationMode_t mode;
  hipifyDnnNanPropagation_t nan;
  double coefficient;
}* hipifyDnnActivationDescriptor_t;

namespace hipify {
namespace dnn {

struct Activation
    : Scoped<miopenActivationDescriptor_t, miopenCreateActivationDescriptor, miopenDestroyActivationDescriptor> {
  Activation(Call& call, hipifyDnnActivationDescriptor_t cudnn, bool forward) : Scoped(call) {
    // cuDNN takes the identity only as part of a convolution.
    if (!call.require(cudnn && cudnn->mode != HIPIFY_DNN_ACTIVATION_IDENTITY)) return;
    switch (cudnn->mode) {
      case HIPIFY_DNN_ACTIVATION_SIGMOID: call.absorb(set(miopenActivationLOGISTIC, 0)); break;
      // MIOpen's is beta * tanh(alpha * x).
      case HIPIFY_DNN_ACTIVATION_TANH: call.absorb(set(miopenActivationTANH, 1, 1)); break;
      case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU: call.absorb(set(miopenActivationCLIPPEDRELU, cudnn->coefficient)); break;
      case HIPIFY_DNN_ACTIVATION_ELU: call.absorb(set(miopenActivationELU, cudnn->coefficient)); break;
      case HIPIFY_DNN_ACTIVATION_RELU: call.absorb(forward ? setRelu(cudnn->nan) : set(miopenActivationRELU, 0)); break;
      default: call.support(false);
    }
  }

 private:
  miopenStatus_t set(miopenActivationMode_t mode, double alpha, double beta = 0) {
    return miopenSetActivationDescriptor(handle, mode, alpha, beta, 0);
  }

  // MIOpen's ReLU is x * (x > 0), which makes NaN of minus infinity and keeps every NaN. Two of its other
  // functions give exactly cuDNN's values: ELU with the factor 0, and clipping at infinity.
  miopenStatus_t setRelu(hipifyDnnNanPropagation_t nan) {
    return nan == HIPIFY_DNN_PROPAGATE_NAN ? set(miopenActivationELU, 0)
                                           : set(miopenActivationCLIPPEDRELU, __builtin_inf());
  }
};

namespace api {

inline miopenStatus_t hipifyDnnCreateActivationDescriptor(hipifyDnnActivationDescriptor_t* activation) {
  return dnn::create(activation);
}

inline miopenStatus_t hipifyDnnDestroyActivationDescriptor(hipifyDnnActivationDescriptor_t activation) {
  return dnn::destroy(activation);
}

inline miopenStatus_t hipifyDnnSetActivationDescriptor(hipifyDnnActivationDescriptor_t activation,
                                                       hipifyDnnActivationMode_t mode, hipifyDnnNanPropagation_t nan,
                                                       double coefficient) {
  if (!activation || mode > HIPIFY_DNN_ACTIVATION_SWISH) return miopenStatusBadParm;
  *activation = {mode, nan, coefficient};
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetActivationDescriptor(hipifyDnnActivationDescriptor_t activation,
                                                       hipifyDnnActivationMode_t* mode, hipifyDnnNanPropagation_t* nan,
                                                       double* coefficient) {
  if (!activation) return miopenStatusBadParm;
  give(mode, activation->mode);
  give(nan, activation->nan);
  give(coefficient, activation->coefficient);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnActivationForward(miopenHandle_t handle, hipifyDnnActivationDescriptor_t activation,
                                                 const void* alpha, miopenTensorDescriptor_t xDesc, const void* xData,
                                                 const void* beta, miopenTensorDescriptor_t yDesc, void* yData) {
  Call call(handle);
  const Layout x = call.layout(xDesc), y = call.layoutLike(x, yDesc), packed = y.withoutGaps();
  const Activation function(call, activation, true);
  call.supportFloats(x);
  const miopenTensorDescriptor_t flat = call.describe(packed.flattened());
  call.run(miopenActivationForward, function.handle, &call.one, flat, call.input(x, xData, packed), &call.zero, flat,
           call.output(call.scale(alpha, beta), y, yData, packed));
  return call.finish();
}

inline miopenStatus_t hipifyDnnActivationBackward(miopenHandle_t handle, hipifyDnnActivationDescriptor_t activation,
                                                  const void* alpha, miopenTensorDescriptor_t yDesc, const void* yData,
                                                  miopenTensorDescriptor_t dyDesc, const void* dyData,
                                                  miopenTensorDescriptor_t xDesc, const void* xData, const void* beta,
                                                  miopenTensorDescriptor_t dxDesc, void* dxData) {
  Call call(handle);
  const Layout x = call.layout(xDesc), y = call.layoutLike(x, yDesc), dy = call.layoutLike(x, dyDesc);
  const Layout dx = call.layoutLike(x, dxDesc), packed = dx.withoutGaps();
  const Activation function(call, activation, false);
  call.supportFloats(x);
  const miopenTensorDescriptor_t flat = call.describe(packed.flattened());
  call.run(miopenActivationBackward, function.handle, &call.one, flat, call.input(y, yData, packed), flat,
           call.input(dy, dyData, packed), flat, call.input(x, xData, packed), &call.zero, flat,
           call.output(call.scale(alpha, beta), dx, dxData, packed));
  return call.finish();
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
