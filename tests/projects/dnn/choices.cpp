// What the adapters decide by themselves: algorithms, workspaces, temporary buffers, and what they refuse.
#include "show.h"
#include "tensor.h"

#define SHOW(call) (showStatus(#call, call), std::puts(""))

namespace {
const float one = 1, zero = 0;

void step(const char* title) { std::printf("# %s\n", title); }

template <class Performance>
void print(const Performance* results, int count) {
  for (const Performance* r = results; r < results + count; ++r)
    std::printf("algorithm %d status %d time %g memory %zu deterministic %d\n", r->algo, r->status, r->time, r->memory,
                r->determinism);
}

void algorithms(cudnnConvolutionDescriptor_t conv) {
  Tensor x({2, 4, 7, 8}), w({6, 4, 3, 2}), y({2, 6, 4, 6}), workspace({1, 1, 1, 1000});
  cudnnConvolutionFwdAlgoPerf_t forward[CUDNN_CONVOLUTION_FWD_ALGO_COUNT];
  cudnnConvolutionBwdDataAlgoPerf_t data[2];
  cudnnConvolutionBwdFilterAlgoPerf_t filter[2];
  int count = 0;
  size_t bytes = 0;

  step("an estimate offers a fast and a deterministic algorithm");
  SHOW(cudnnGetConvolutionForwardAlgorithmMaxCount(handle, &count));
  std::printf("count %d\n", count);
  SHOW(cudnnGetConvolutionForwardAlgorithm_v7(handle, x.desc, w.filter, conv, y.desc, count, &count, forward));
  print(forward, count);
  step("the solution is remembered, and runs in the caller's workspace without a copy");
  SHOW(cudnnGetConvolutionForwardWorkspaceSize(handle, x.desc, w.filter, conv, y.desc, forward[0].algo, &bytes));
  SHOW(cudnnConvolutionForward(handle, &one, x.desc, x.data, w.filter, w.data, conv, forward[0].algo, workspace.data,
                               bytes, &zero, y.desc, y.data));
  step("a workspace that is too small is replaced");
  SHOW(cudnnConvolutionForward(handle, &one, x.desc, x.data, w.filter, w.data, conv, forward[0].algo, workspace.data,
                               bytes - 1, &zero, y.desc, y.data));
  step("a search replaces the remembered solution");
  SHOW(cudnnFindConvolutionForwardAlgorithm(handle, x.desc, w.filter, conv, y.desc, 1, &count, forward));
  print(forward, count);
  SHOW(cudnnFindConvolutionForwardAlgorithmEx(handle, x.desc, x.data, w.filter, w.data, conv, y.desc, y.data, 1, &count,
                                              forward, nullptr, 0));

  step("the data gradient");
  SHOW(cudnnGetConvolutionBackwardDataAlgorithmMaxCount(handle, &count));
  std::printf("count %d\n", count);
  SHOW(cudnnGetConvolutionBackwardDataAlgorithm_v7(handle, w.filter, y.desc, conv, x.desc, 2, &count, data));
  print(data, count);
  SHOW(cudnnFindConvolutionBackwardDataAlgorithm(handle, w.filter, y.desc, conv, x.desc, 1, &count, data));
  SHOW(cudnnFindConvolutionBackwardDataAlgorithmEx(handle, w.filter, w.data, y.desc, y.data, conv, x.desc, x.data, 1,
                                                   &count, data, nullptr, 0));
  SHOW(cudnnConvolutionBackwardData(handle, &one, w.filter, w.data, y.desc, y.data, conv,
                                    CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD, nullptr, 0, &zero, x.desc, x.data));

  step("the filter gradient");
  SHOW(cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(handle, &count));
  std::printf("count %d\n", count);
  SHOW(cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle, x.desc, y.desc, conv, w.filter, 2, &count, filter));
  print(filter, count);
  SHOW(cudnnFindConvolutionBackwardFilterAlgorithm(handle, x.desc, y.desc, conv, w.filter, 1, &count, filter));
  SHOW(cudnnFindConvolutionBackwardFilterAlgorithmEx(handle, x.desc, x.data, y.desc, y.data, conv, w.filter, w.data, 1,
                                                     &count, filter, nullptr, 0));
  SHOW(cudnnConvolutionBackwardFilter(handle, &one, x.desc, x.data, y.desc, y.data, conv,
                                      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3, nullptr, 0, &zero, w.filter, w.data));

  step("channels-last needs no copy");
  Tensor xl(x.dims, nhwc), wl(w.dims, nhwc), yl(y.dims, nhwc);
  SHOW(cudnnConvolutionForward(handle, &one, xl.desc, xl.data, wl.filter, wl.data, conv, forward[0].algo,
                               workspace.data, 4000, &zero, yl.desc, yl.data));
}

void unfusedBatchNorm() {
  step("the Ex forms of batch normalisation are the plain ones");
  const auto mode = CUDNN_BATCHNORM_SPATIAL;
  const auto ops = CUDNN_BATCHNORM_OPS_BN;
  std::vector<std::vector<float>> results[2];
  for (bool ex : {false, true}) {
    Tensor::made() = 0;
    Tensor x({2, 3, 4, 5}), y(x.dims), dy(x.dims), dx(x.dims), scale({1, 3, 1, 1}), bias(scale.dims), mean(scale.dims);
    Tensor variance(scale.dims), saved(scale.dims), inverse(scale.dims), dScale(scale.dims), dBias(scale.dims);
    const auto d = x.desc, p = scale.desc;
    if (ex) {
      SHOW(cudnnBatchNormalizationForwardTrainingEx(handle, mode, ops, &one, &zero, d, x.data, 0, 0, d, y.data, p,
                                                    scale.data, bias.data, 0.25, mean.data, variance.data, 0.125,
                                                    saved.data, inverse.data, 0, 0, 0, 0, 0));
      SHOW(cudnnBatchNormalizationBackwardEx(handle, mode, ops, &one, &zero, &one, &zero, d, x.data, 0, 0, d, dy.data,
                                             0, 0, d, dx.data, p, scale.data, 0, dScale.data, dBias.data, 0.125,
                                             saved.data, inverse.data, 0, 0, 0, 0, 0));
    } else {
      SHOW(cudnnBatchNormalizationForwardTraining(handle, mode, &one, &zero, d, x.data, d, y.data, p, scale.data,
                                                  bias.data, 0.25, mean.data, variance.data, 0.125, saved.data,
                                                  inverse.data));
      SHOW(cudnnBatchNormalizationBackward(handle, mode, &one, &zero, &one, &zero, d, x.data, d, dy.data, d, dx.data, p,
                                           scale.data, dScale.data, dBias.data, 0.125, saved.data, inverse.data));
    }
    for (const Tensor* result : {&y, &dx, &mean, &variance, &saved, &inverse, &dScale, &dBias})
      results[ex].push_back(result->get());
  }
  std::printf("equal %d\n", results[0] == results[1]);
  size_t bytes[] = {1, 1, 1};
  SHOW(cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(handle, mode, ops, 0, 0, 0, 0, 0, bytes));
  SHOW(cudnnGetBatchNormalizationBackwardExWorkspaceSize(handle, mode, ops, 0, 0, 0, 0, 0, 0, 0, bytes + 1));
  SHOW(cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, mode, ops, 0, 0, bytes + 2));
  std::printf("bytes %zu %zu %zu\n", bytes[0], bytes[1], bytes[2]);
}

void refusals(cudnnConvolutionDescriptor_t conv) {
  const auto algo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
  const auto type = CUDNN_DATA_DOUBLE;
  Tensor x({2, 4, 7, 8}), y(x.dims), p({1, 4, 1, 1}), half(x.dims, nchw, CUDNN_DATA_HALF), wide({2, 4, 5, 5});
  Tensor xd(x.dims, nchw, type), wd({6, 4, 3, 2}, nchw, type), yd({2, 6, 4, 6}, nchw, type);
  cudnnActivationDescriptor_t swish;
  cudnnCreateActivationDescriptor(&swish);
  cudnnSetActivationDescriptor(swish, CUDNN_ACTIVATION_SWISH, CUDNN_NOT_PROPAGATE_NAN, 0);
  cudnnPoolingDescriptor_t average;
  cudnnCreatePoolingDescriptor(&average);
  cudnnSetPooling2dDescriptor(average, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, CUDNN_NOT_PROPAGATE_NAN, 3, 3, 1, 1,
                              2, 2);
  const double scales[] = {1, 0};
  const float tiny = 1e-7f;
  size_t bytes;

  step("not supported, and no kernel runs");
  SHOW(cudnnConvolutionForward(handle, scales, xd.desc, xd.data, wd.filter, wd.data, conv, algo, nullptr, 0, scales + 1,
                               yd.desc, yd.data));
  SHOW(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, scales, xd.desc, xd.data, scales + 1,
                           xd.desc, xd.data));
  SHOW(cudnnActivationForward(handle, swish, &one, x.desc, x.data, &zero, y.desc, y.data));
  SHOW(cudnnScaleTensor(handle, half.desc, half.data, &tiny));
  SHOW(cudnnTransformTensor(handle, &one, x.desc, x.data, &zero, half.desc, half.data));
  cudnnSetTensor4dDescriptor(wide.desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 4, 4, 5);
  SHOW(cudnnPoolingForward(handle, average, &one, x.desc, x.data, &zero, wide.desc, wide.data));
  SHOW(cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, CUDNN_BATCHNORM_SPATIAL,
                                                            CUDNN_BATCHNORM_OPS_BN_ACTIVATION, swish, x.desc, &bytes));
  SHOW(cudnnSetTensor4dDescriptor(wide.desc, CUDNN_TENSOR_NCHW_VECT_C, CUDNN_DATA_INT8x4, 1, 4, 1, 1));
  cudnnSetTensor4dDescriptorEx(wide.desc, CUDNN_DATA_FLOAT, 1, 1, 2, 5, 22, 22, 11, 2);
  cudnnSetTensor4dDescriptor(y.desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 2, 5);
  SHOW(cudnnTransformTensor(handle, &one, wide.desc, wide.data, &zero, y.desc, y.data));

  step("bad parameters, and no kernel runs");
  SHOW(cudnnActivationForward(nullptr, swish, &one, x.desc, x.data, &zero, x.desc, x.data));
  SHOW(cudnnConvolutionForward(handle, &one, x.desc, x.data, nullptr, x.data, nullptr, algo, nullptr, 0, &zero, x.desc,
                               x.data));
  SHOW(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, nullptr, x.desc, x.data, &zero,
                           x.desc, x.data));
  SHOW(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, &one, x.desc, x.data, &zero, y.desc,
                           y.data));
  SHOW(cudnnBatchNormalizationForwardInference(handle, CUDNN_BATCHNORM_SPATIAL, &one, &zero, x.desc, x.data, x.desc,
                                               x.data, p.desc, p.data, p.data, nullptr, nullptr, 0.1));
  char reason[] = "stale";
  cudnnGetLastErrorString(reason, sizeof reason);
  std::printf("reason '%s'\n", reason);
  cudnnDestroyPoolingDescriptor(average);
  cudnnDestroyActivationDescriptor(swish);
}
}  // namespace

void choices() {
  cudnnConvolutionDescriptor_t conv;
  cudnnCreateConvolutionDescriptor(&conv);
  cudnnSetConvolution2dDescriptor(conv, 1, 0, 2, 1, 1, 2, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
  algorithms(conv);
  unfusedBatchNorm();
  refusals(conv);
  cudnnDestroyConvolutionDescriptor(conv);
}
