// Convolutions and their gradients.
#ifndef HIPIFY_DNN_CONVOLUTION_H
#define HIPIFY_DNN_CONVOLUTION_H

#include <hipify/dnn/activation.h>
#include <hipify/dnn/arithmetic.h>
#include <hipify/dnn/convolution_problem.h>
#include <hipify/dnn/reduction.h>

namespace hipify {
namespace dnn {

// The sum of each channel, for a MIOpen that no longer implements the gradient of a bias.
inline void sumChannels(Call& call, const Layout& from, const void* source, const Layout& to, void* target) {
  const hipifyDnnReduceTensorStruct sum = {HIPIFY_DNN_REDUCE_TENSOR_ADD, HIPIFY_DNN_DATA_FLOAT,
                                           HIPIFY_DNN_PROPAGATE_NAN, HIPIFY_DNN_REDUCE_TENSOR_NO_INDICES,
                                           HIPIFY_DNN_32BIT_INDICES};
  Reduction(call, &sum, from, to).run({1, 0}, source, target, {}, {});
}

// A true convolution is a cross-correlation with the filter mirrored in each spatial axis, and MIOpen has only that.
inline bool mirrors(hipifyDnnConvolutionDescriptor_t conv, const Layout& filter) {
  return conv->mode == HIPIFY_DNN_CONVOLUTION && filter.count(2) > 1;
}

// Reverses the taps of a packed filter, with a strided copy for each.
inline void mirror(Call& call, const Layout& filter, const void* source, void* target) {
  Layout tap = filter;
  tap.rank = 2;
  const size_t step = filter.strides[filter.rank - 1] * filter.elementSize();
  for (int i = 0, taps = filter.count(2); i < taps && call.ok(); ++i)
    call.copy(tap, static_cast<const char*>(source) + i * step, tap,
              static_cast<char*>(target) + (taps - 1 - i) * step);
}

inline const void* filterInput(Call& call, const Problem& problem, hipifyDnnConvolutionDescriptor_t conv,
                               const void* data) {
  const Layout& wanted = problem.wanted[weights];
  data = call.input(problem.actual[weights], data, wanted);
  if (!call.ok() || !mirrors(conv, wanted)) return data;
  void* mirrored = call.temporary(wanted.bytes());
  mirror(call, wanted, data, mirrored);
  return mirrored;
}

namespace api {

inline miopenStatus_t hipifyDnnConvolutionForward(miopenHandle_t handle, const void* alpha,
                                                  miopenTensorDescriptor_t xDesc, const void* xData,
                                                  hipifyDnnFilterDescriptor_t filter, const void* wData,
                                                  hipifyDnnConvolutionDescriptor_t conv,
                                                  hipifyDnnConvolutionFwdAlgo_t algorithm, void* workspace,
                                                  size_t bytes, const void* beta, miopenTensorDescriptor_t yDesc,
                                                  void* yData) {
  Call call(handle);
  Problem problem(call, forward(), xDesc, filter, conv, yDesc, algorithm);
  problem.run(
      filterInput(call, problem, conv, wData), call.input(problem.actual[dataIn], xData, problem.wanted[dataIn]),
      call.output(call.scale(alpha, beta), problem.actual[dataOut], yData, problem.wanted[dataOut]), workspace, bytes);
  return call.finish();
}

inline miopenStatus_t hipifyDnnConvolutionBackwardData(miopenHandle_t handle, const void* alpha,
                                                       hipifyDnnFilterDescriptor_t filter, const void* wData,
                                                       miopenTensorDescriptor_t dyDesc, const void* dyData,
                                                       hipifyDnnConvolutionDescriptor_t conv,
                                                       hipifyDnnConvolutionBwdDataAlgo_t algorithm, void* workspace,
                                                       size_t bytes, const void* beta, miopenTensorDescriptor_t dxDesc,
                                                       void* dxData) {
  Call call(handle);
  Problem problem(call, backwardData(), dxDesc, filter, conv, dyDesc, algorithm);
  problem.run(
      call.input(problem.actual[dataOut], dyData, problem.wanted[dataOut]), filterInput(call, problem, conv, wData),
      call.output(call.scale(alpha, beta), problem.actual[dataIn], dxData, problem.wanted[dataIn]), workspace, bytes);
  return call.finish();
}

inline miopenStatus_t hipifyDnnConvolutionBackwardFilter(miopenHandle_t handle, const void* alpha,
                                                         miopenTensorDescriptor_t xDesc, const void* xData,
                                                         miopenTensorDescriptor_t dyDesc, const void* dyData,
                                                         hipifyDnnConvolutionDescriptor_t conv,
                                                         hipifyDnnConvolutionBwdFilterAlgo_t algorithm, void* workspace,
                                                         size_t bytes, const void* beta,
                                                         hipifyDnnFilterDescriptor_t filter, void* dwData) {
  Call call(handle);
  Problem problem(call, backwardFilter(), xDesc, filter, conv, dyDesc, algorithm);
  const Layout& wanted = problem.wanted[weights];
  void* result = call.output(call.scale(alpha, beta), problem.actual[weights], dwData, wanted);
  void* mirrored = call.ok() && mirrors(conv, wanted) ? call.temporary(wanted.bytes()) : nullptr;
  problem.run(call.input(problem.actual[dataOut], dyData, problem.wanted[dataOut]),
              call.input(problem.actual[dataIn], xData, problem.wanted[dataIn]), mirrored ? mirrored : result,
              workspace, bytes);
  if (mirrored) mirror(call, wanted, mirrored, result);
  return call.finish();
}

inline miopenStatus_t hipifyDnnConvolutionBackwardBias(miopenHandle_t handle, const void* alpha,
                                                       miopenTensorDescriptor_t dyDesc, const void* dyData,
                                                       const void* beta, miopenTensorDescriptor_t dbDesc,
                                                       void* dbData) {
  Call call(handle);
  const Layout dy = call.layout(dyDesc), db = call.layout(dbDesc);
  call.require(db.type == dy.type && db.dims[1] == dy.dims[1] && db.count() == db.dims[1]);
  call.support(dy.type == miopenFloat || dy.type == miopenHalf || dy.type == miopenBFloat16);
  const Layout from = dy.withFourAxes(), to = db.withFourAxes();
  const void* source = call.input(dy, dyData, dy.packed());
  void* target = call.output(call.scale(alpha, beta), db, dbData, db.packed());
  if (!call.runIfImplemented(miopenConvolutionBackwardBias, &call.one, call.describe(from), source, &call.zero,
                             call.describe(to), target))
    sumChannels(call, from, source, to, target);
  return call.finish();
}

// y = activation(alpha * conv(x) + alphaZ * z + bias), in separate steps.
inline miopenStatus_t hipifyDnnConvolutionBiasActivationForward(
    miopenHandle_t handle, const void* alpha, miopenTensorDescriptor_t xDesc, const void* xData,
    hipifyDnnFilterDescriptor_t filter, const void* wData, hipifyDnnConvolutionDescriptor_t conv,
    hipifyDnnConvolutionFwdAlgo_t algorithm, void* workspace, size_t bytes, const void* alphaZ,
    miopenTensorDescriptor_t zDesc, const void* zData, miopenTensorDescriptor_t biasDesc, const void* bias,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t yDesc, void* yData) {
  if (!activation || !alphaZ) return miopenStatusBadParm;
  const float one = 1, zero = 0;
  miopenStatus_t status = hipifyDnnConvolutionForward(handle, alpha, xDesc, xData, filter, wData, conv, algorithm,
                                                      workspace, bytes, zData == yData ? alphaZ : &zero, yDesc, yData);
  if (status == miopenStatusSuccess && zData != yData && *static_cast<const float*>(alphaZ) != 0)
    status = hipifyDnnAddTensor(handle, alphaZ, zDesc, zData, &one, yDesc, yData);
  if (status == miopenStatusSuccess) status = hipifyDnnAddTensor(handle, &one, biasDesc, bias, &one, yDesc, yData);
  if (status == miopenStatusSuccess && activation->mode != HIPIFY_DNN_ACTIVATION_IDENTITY)
    status = hipifyDnnActivationForward(handle, activation, &one, yDesc, yData, &zero, yDesc, yData);
  return status;
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
