// Softmax. The algorithms and modes are MIOpen's own enumerators.
#ifndef HIPIFY_DNN_SOFTMAX_H
#define HIPIFY_DNN_SOFTMAX_H

#include <hipify/dnn/call.h>

namespace hipify {
namespace dnn {
namespace api {

inline miopenStatus_t hipifyDnnSoftmaxForward(miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm,
                                              miopenSoftmaxMode_t mode, const void* alpha,
                                              miopenTensorDescriptor_t xDesc, const void* xData, const void* beta,
                                              miopenTensorDescriptor_t yDesc, void* yData) {
  Call call(handle);
  const Layout x = call.layout(xDesc), y = call.layoutLike(x, yDesc), packed = x.packed();
  call.supportFloats(x);
  const miopenTensorDescriptor_t shape = call.describe(x.withFourAxes());
  const void* input = call.input(x, xData, packed);
  call.run(miopenSoftmaxForward_V2, &call.one, shape, input, &call.zero, shape,
           call.output(call.scale(alpha, beta), y, yData, packed, input), algorithm, mode);
  return call.finish();
}

inline miopenStatus_t hipifyDnnSoftmaxBackward(miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm,
                                               miopenSoftmaxMode_t mode, const void* alpha,
                                               miopenTensorDescriptor_t yDesc, const void* yData,
                                               miopenTensorDescriptor_t dyDesc, const void* dyData, const void* beta,
                                               miopenTensorDescriptor_t dxDesc, void* dxData) {
  Call call(handle);
  const Layout y = call.layout(yDesc), dy = call.layoutLike(y, dyDesc), dx = call.layoutLike(y, dxDesc),
               packed = y.packed();
  call.supportFloats(y);
  const miopenTensorDescriptor_t shape = call.describe(y.withFourAxes());
  const void* gradient = call.input(dy, dyData, packed);
  call.run(miopenSoftmaxBackward_V2, &call.one, shape, call.input(y, yData, packed), shape, gradient, &call.zero, shape,
           call.output(call.scale(alpha, beta), dx, dxData, packed, gradient), algorithm, mode);
  return call.finish();
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
