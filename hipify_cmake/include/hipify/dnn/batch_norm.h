// Batch normalisation. Both libraries keep the unbiased running variance and save 1 / sqrt(variance + epsilon).
#ifndef HIPIFY_DNN_BATCH_NORM_H
#define HIPIFY_DNN_BATCH_NORM_H

#include <hipify/dnn/activation.h>

namespace hipify {
namespace dnn {

inline Layout parametersOf(Layout x, hipifyDnnBatchNormMode_t mode) {
  for (int axis = 0; axis < x.rank; ++axis)
    if (axis == 0 || (axis > 1 && mode != HIPIFY_DNN_BATCHNORM_PER_ACTIVATION)) x.dims[axis] = 1;
  if (x.type != miopenDouble) x.type = miopenFloat;
  return x.packed();
}

struct BatchNorm {
  BatchNorm(Call& call, hipifyDnnBatchNormMode_t cudnn, miopenTensorDescriptor_t xDesc,
            miopenTensorDescriptor_t parameterDesc, double epsilon)
      : mode(cudnn == HIPIFY_DNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation : miopenBNSpatial),
        x(call.layout(xDesc)),
        packed(x.packed()),
        parameters(parametersOf(x, cudnn)) {
    call.require(cudnn <= HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT && (x.rank == 4 || x.rank == 5) && epsilon >= 0);
    call.supportFloats(x);
    call.support(call.layoutLike(parameters, parameterDesc).hasOffsetsOf(parameters));
    // With a parameter for each activation, another layout of x leaves open which order they are in.
    call.support(mode == miopenBNSpatial || x.hasOffsetsOf(packed));
    shape = call.describe(x.withFourAxes());
    parameterShape = call.describe(parameters.withFourAxes());
  }

  miopenBatchNormMode_t mode;
  Layout x, packed, parameters;
  miopenTensorDescriptor_t shape, parameterShape;
};

// The Ex forms can fuse an addition and an activation, which MIOpen's cannot. Alone they need no workspace.
inline miopenStatus_t unfusedBytes(hipifyDnnBatchNormOps_t ops, size_t* bytes) {
  if (ops != HIPIFY_DNN_BATCHNORM_OPS_BN) return miopenStatusNotImplemented;
  give(bytes, size_t(0));
  return bytes ? miopenStatusSuccess : miopenStatusBadParm;
}

namespace api {

inline miopenStatus_t hipifyDnnDeriveBNTensorDescriptor(miopenTensorDescriptor_t derived,
                                                        miopenTensorDescriptor_t xDesc, hipifyDnnBatchNormMode_t mode) {
  Layout x;
  const miopenStatus_t status = readLayout(xDesc, &x);
  if (status != miopenStatusSuccess) return status;
  if (!derived || mode > HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT) return miopenStatusBadParm;
  return writeLayout(derived, parametersOf(x, mode));
}

inline miopenStatus_t hipifyDnnBatchNormalizationForwardInference(miopenHandle_t handle, hipifyDnnBatchNormMode_t mode,
                                                                  const void* alpha, const void* beta,
                                                                  miopenTensorDescriptor_t xDesc, const void* xData,
                                                                  miopenTensorDescriptor_t yDesc, void* yData,
                                                                  miopenTensorDescriptor_t parameterDesc,
                                                                  const void* scale, const void* bias, const void* mean,
                                                                  const void* variance, double epsilon) {
  Call call(handle);
  const BatchNorm norm(call, mode, xDesc, parameterDesc, epsilon);
  // Without the estimates, MIOpen would use the batch's own.
  call.require(scale && bias && mean && variance);
  const void* input = call.input(norm.x, xData, norm.packed);
  void* result = call.output(call.scale(alpha, beta), call.layoutLike(norm.x, yDesc), yData, norm.packed, input);
  call.run(miopenBatchNormalizationForwardInference, norm.mode, &call.one, &call.zero, norm.shape, input, norm.shape,
           result, norm.parameterShape, const_cast<void*>(scale), const_cast<void*>(bias), const_cast<void*>(mean),
           const_cast<void*>(variance), epsilon);
  return call.finish();
}

inline miopenStatus_t hipifyDnnBatchNormalizationForwardTraining(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void* alpha, const void* beta,
    miopenTensorDescriptor_t xDesc, const void* xData, miopenTensorDescriptor_t yDesc, void* yData,
    miopenTensorDescriptor_t parameterDesc, const void* scale, const void* bias, double averageFactor,
    void* runningMean, void* runningVariance, double epsilon, void* savedMean, void* savedInverse) {
  Call call(handle);
  const BatchNorm norm(call, mode, xDesc, parameterDesc, epsilon);
  // MIOpen would skip half of a pair in silence.
  call.require(scale && bias && !runningMean == !runningVariance && !savedMean == !savedInverse);
  const void* input = call.input(norm.x, xData, norm.packed);
  void* result = call.output(call.scale(alpha, beta), call.layoutLike(norm.x, yDesc), yData, norm.packed, input);
  call.run(miopenBatchNormalizationForwardTraining, norm.mode, &call.one, &call.zero, norm.shape, input, norm.shape,
           result, norm.parameterShape, const_cast<void*>(scale), const_cast<void*>(bias), averageFactor, runningMean,
           runningVariance, epsilon, savedMean, savedInverse);
  return call.finish();
}

inline miopenStatus_t hipifyDnnBatchNormalizationBackward(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void* alphaData, const void* betaData,
    const void* alphaParameters, const void* betaParameters, miopenTensorDescriptor_t xDesc, const void* xData,
    miopenTensorDescriptor_t dyDesc, const void* dyData, miopenTensorDescriptor_t dxDesc, void* dxData,
    miopenTensorDescriptor_t parameterDesc, const void* scale, void* dScale, void* dBias, double epsilon,
    const void* savedMean, const void* savedInverse) {
  Call call(handle);
  const BatchNorm norm(call, mode, xDesc, parameterDesc, epsilon);
  call.require(scale && !savedMean == !savedInverse);
  const Scale ofParameters = call.scale(alphaParameters, betaParameters);
  const void* gradient = call.input(call.layoutLike(norm.x, dyDesc), dyData, norm.packed);
  void* result =
      call.output(call.scale(alphaData, betaData), call.layoutLike(norm.x, dxDesc), dxData, norm.packed, gradient);
  call.run(miopenBatchNormalizationBackward, norm.mode, &call.one, &call.zero, &call.one, &call.zero, norm.shape,
           call.input(norm.x, xData, norm.packed), norm.shape, gradient, norm.shape, result, norm.parameterShape, scale,
           call.output(ofParameters, norm.parameters, dScale, norm.parameters),
           call.output(ofParameters, norm.parameters, dBias, norm.parameters), epsilon, savedMean, savedInverse);
  return call.finish();
}

inline miopenStatus_t hipifyDnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    miopenHandle_t, hipifyDnnBatchNormMode_t, hipifyDnnBatchNormOps_t ops, miopenTensorDescriptor_t,
    miopenTensorDescriptor_t, miopenTensorDescriptor_t, miopenTensorDescriptor_t, hipifyDnnActivationDescriptor_t,
    size_t* bytes) {
  return unfusedBytes(ops, bytes);
}

inline miopenStatus_t hipifyDnnGetBatchNormalizationBackwardExWorkspaceSize(
    miopenHandle_t, hipifyDnnBatchNormMode_t, hipifyDnnBatchNormOps_t ops, miopenTensorDescriptor_t,
    miopenTensorDescriptor_t, miopenTensorDescriptor_t, miopenTensorDescriptor_t, miopenTensorDescriptor_t,
    miopenTensorDescriptor_t, hipifyDnnActivationDescriptor_t, size_t* bytes) {
  return unfusedBytes(ops, bytes);
}

inline miopenStatus_t hipifyDnnGetBatchNormalizationTrainingExReserveSpaceSize(miopenHandle_t, hipifyDnnBatchNormMode_t,
                                                                               hipifyDnnBatchNormOps_t ops,
                                                                               hipifyDnnActivationDescriptor_t,
                                                                               miopenTensorDescriptor_t,
                                                                               size_t* bytes) {
  return unfusedBytes(ops, bytes);
}

inline miopenStatus_t hipifyDnnBatchNormalizationForwardTrainingEx(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops, const void* alpha,
    const void* beta, miopenTensorDescriptor_t xDesc, const void* xData, miopenTensorDescriptor_t, const void*,
    miopenTensorDescriptor_t yDesc, void* yData, miopenTensorDescriptor_t parameterDesc, const void* scale,
    const void* bias, double averageFactor, void* runningMean, void* runningVariance, double epsilon, void* savedMean,
    void* savedInverse, hipifyDnnActivationDescriptor_t, void*, size_t, void*, size_t) {
  if (ops != HIPIFY_DNN_BATCHNORM_OPS_BN) return miopenStatusNotImplemented;
  return hipifyDnnBatchNormalizationForwardTraining(handle, mode, alpha, beta, xDesc, xData, yDesc, yData,
                                                    parameterDesc, scale, bias, averageFactor, runningMean,
                                                    runningVariance, epsilon, savedMean, savedInverse);
}

inline miopenStatus_t hipifyDnnBatchNormalizationBackwardEx(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops, const void* alphaData,
    const void* betaData, const void* alphaParameters, const void* betaParameters, miopenTensorDescriptor_t xDesc,
    const void* xData, miopenTensorDescriptor_t, const void*, miopenTensorDescriptor_t dyDesc, const void* dyData,
    miopenTensorDescriptor_t, void*, miopenTensorDescriptor_t dxDesc, void* dxData,
    miopenTensorDescriptor_t parameterDesc, const void* scale, const void*, void* dScale, void* dBias, double epsilon,
    const void* savedMean, const void* savedInverse, hipifyDnnActivationDescriptor_t, void*, size_t, void*, size_t) {
  if (ops != HIPIFY_DNN_BATCHNORM_OPS_BN) return miopenStatusNotImplemented;
  return hipifyDnnBatchNormalizationBackward(handle, mode, alphaData, betaData, alphaParameters, betaParameters, xDesc,
                                             xData, dyDesc, dyData, dxDesc, dxData, parameterDesc, scale, dScale, dBias,
                                             epsilon, savedMean, savedInverse);
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
