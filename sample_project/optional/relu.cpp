#include <cudnn.h>

#include "stats/stats.h"

namespace stats {
namespace {

void require(cudnnStatus_t status) {
  if (status != CUDNN_STATUS_SUCCESS) throw std::runtime_error(cudnnGetErrorString(status));
}

}  // namespace

Samples relu(const Samples& samples) {
  cudnnHandle_t handle;
  cudnnTensorDescriptor_t shape;
  cudnnActivationDescriptor_t activation;
  require(cudnnCreate(&handle));
  require(cudnnCreateTensorDescriptor(&shape));
  require(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, samples.size()));
  require(cudnnCreateActivationDescriptor(&activation));
  require(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0.0));

  Samples result(samples.size());
  const float one = 1.0f, zero = 0.0f;
  require(cudnnActivationForward(handle, activation, &one, shape, samples.data(), &zero, shape, result.data()));

  require(cudnnDestroyActivationDescriptor(activation));
  require(cudnnDestroyTensorDescriptor(shape));
  require(cudnnDestroy(handle));
  return result;
}

}  // namespace stats
