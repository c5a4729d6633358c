#include "tensor.h"

namespace {
const Ints shape = {2, 3, 4, 5};

struct Variant {
  Order order;
  Scale s;
  std::string name(std::string operation) const { return operation + " " + orderNames[order] + s.name; }
};
const Variant variants[] = {{nchw, plain}, {nchw, scaled}, {nhwc, plain}, {nhwc, blended}, {gapped, blended}};

void activation(std::string name, cudnnActivationMode_t mode, cudnnNanPropagation_t nan, Tensor& x, Tensor& y,
                Variant v) {
  cudnnActivationDescriptor_t desc;
  cudnnCreateActivationDescriptor(&desc);
  cudnnSetActivationDescriptor(desc, mode, nan, 1.25);
  report(v.name(name), cudnnActivationForward(handle, desc, &v.s.alpha, x.desc, x.data, &v.s.beta, y.desc, y.data),
         {&y});
  cudnnActivationForward(handle, desc, &plain.alpha, x.desc, x.data, &plain.beta, y.desc, y.data);
  Tensor dy(x.dims, v.order, x.type), dx(x.dims, v.order, x.type);
  if (std::isfinite(x.get()[0]) && std::isfinite(y.get()[0]))
    report(v.name(name + " gradient"),
           cudnnActivationBackward(handle, desc, &v.s.alpha, y.desc, y.data, dy.desc, dy.data, x.desc, x.data,
                                   &v.s.beta, dx.desc, output(dx, v.order, v.s).data),
           {&dx});
  Tensor::made() = 0;
  cudnnDestroyActivationDescriptor(desc);
}

void activations() {
  const char* names[] = {"sigmoid", "relu", "tanh", "clipped", "elu", "identity"};
  for (int i = 0; i < 6; ++i) {
    const auto mode = cudnnActivationMode_t(i);
    Tensor x({1, 1, 1, 7}), y({1, 1, 1, 7});
    x.set({-1, 0, 0.5, 1.125, 1.25, 1.375, 3});
    activation(names[i], mode, CUDNN_PROPAGATE_NAN, x, y, variants[0]);
    activation(names[i] + std::string(" in place"), mode, CUDNN_NOT_PROPAGATE_NAN, x, x, variants[0]);
    x.set({NAN, -INFINITY, INFINITY, 1});
    activation(names[i] + std::string(" drops nan"), mode, CUDNN_NOT_PROPAGATE_NAN, x, y, variants[0]);
    activation(names[i] + std::string(" keeps nan"), mode, CUDNN_PROPAGATE_NAN, x, y, variants[0]);
  }
  for (Variant v : variants) {
    Tensor x(shape, v.order), y(shape, v.order);
    activation("large tanh", CUDNN_ACTIVATION_TANH, CUDNN_PROPAGATE_NAN, x, y, v);
  }
  Tensor x(shape, nchw, CUDNN_DATA_HALF), y(shape, nchw, CUDNN_DATA_HALF);
  activation("half clipped", CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_NOT_PROPAGATE_NAN, x, y, variants[1]);
  Tensor from(shape, nhwc), to(shape, nchw);
  activation("relu across layouts", CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, from, to, variants[2]);
}

// `extra` is added to the output's spatial lengths: frameworks that round up pass larger ones.
void pooling(std::string name, cudnnPoolingMode_t mode, Ints dims, Ints window, Ints pads, Ints strides, int extra,
             Variant v) {
  cudnnPoolingDescriptor_t desc;
  cudnnCreatePoolingDescriptor(&desc);
  cudnnSetPoolingNdDescriptor(desc, mode, CUDNN_NOT_PROPAGATE_NAN, window.size(), window.data(), pads.data(),
                              strides.data());
  Tensor x(dims, v.order), dx(dims, v.order);
  cudnnGetPoolingNdForwardOutputDim(desc, x.desc, dims.size(), dims.data());
  for (size_t i = 2; i < dims.size(); ++i) dims[i] += extra;
  Tensor y(dims, v.order), dy(dims, v.order);
  report(v.name(name),
         cudnnPoolingForward(handle, desc, &v.s.alpha, x.desc, x.data, &v.s.beta, y.desc, output(y, v.order, v.s).data),
         {&y});
  cudnnPoolingForward(handle, desc, &plain.alpha, x.desc, x.data, &plain.beta, y.desc, y.data);
  report(v.name(name + " gradient"),
         cudnnPoolingBackward(handle, desc, &v.s.alpha, y.desc, y.data, dy.desc, dy.data, x.desc, x.data, &v.s.beta,
                              dx.desc, output(dx, v.order, v.s).data),
         {&dx});
  cudnnDestroyPoolingDescriptor(desc);
}

void poolings() {
  const std::string names[] = {"max pooling", "pooling with padding", "pooling without padding",
                               "deterministic pooling"};
  for (int i = 0; i < 4; ++i) {
    const auto mode = cudnnPoolingMode_t(i);
    pooling(names[i], mode, {2, 3, 7, 8}, {3, 2}, {1, 1}, {2, 1}, 0, variants[0]);
    pooling(names[i] + " rounded up", mode, {2, 3, 8, 8}, {3, 3}, {0, 0}, {2, 2}, 1, variants[0]);
    pooling(names[i] + " cut short", mode, {2, 3, 8, 8}, {3, 3}, {1, 1}, {2, 2}, -1, variants[0]);
    pooling(names[i] + " 3d", mode, {2, 2, 4, 5, 6}, {2, 3, 2}, {0, 1, 1}, {2, 1, 2}, 0, variants[0]);
  }
  for (Variant v : variants) pooling("pooling", CUDNN_POOLING_MAX, {2, 3, 6, 8}, {2, 2}, {0, 0}, {2, 2}, 0, v);

  for (cudnnNanPropagation_t nan : {CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN}) {
    cudnnPoolingDescriptor_t desc;
    cudnnCreatePoolingDescriptor(&desc);
    cudnnSetPooling2dDescriptor(desc, CUDNN_POOLING_MAX, nan, 1, 2, 0, 0, 1, 2);
    Tensor x({1, 1, 1, 8}), y({1, 1, 1, 4});
    x.set({NAN, 1, 2, NAN, NAN, NAN, -INFINITY, -INFINITY});
    report(nan == CUDNN_PROPAGATE_NAN ? "pooling keeps nan" : "pooling drops nan",
           cudnnPoolingForward(handle, desc, &plain.alpha, x.desc, x.data, &plain.beta, y.desc, y.data), {&y});
    cudnnDestroyPoolingDescriptor(desc);
  }
}

void softmax(std::string name, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, Ints dims, Variant v) {
  Tensor x(dims, v.order), y(dims, v.order), dy(dims, v.order), dx(dims, v.order);
  report(v.name(name),
         cudnnSoftmaxForward(handle, algo, mode, &v.s.alpha, x.desc, x.data, &v.s.beta, y.desc,
                             output(y, v.order, v.s).data),
         {&y});
  cudnnSoftmaxForward(handle, algo, mode, &plain.alpha, x.desc, x.data, &plain.beta, x.desc, x.data);
  report(v.name(name + " gradient"),
         cudnnSoftmaxBackward(handle, algo, mode, &v.s.alpha, x.desc, x.data, dy.desc, dy.data, &v.s.beta, dx.desc,
                              output(dx, v.order, v.s).data),
         {&dx});
}

void softmaxes() {
  for (Variant v : variants) softmax("softmax", CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, shape, v);
  softmax("fast softmax of instances", CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_INSTANCE, shape, variants[0]);
  softmax("log softmax", CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, shape, variants[0]);
  softmax("log softmax of instances", CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_INSTANCE, shape, variants[3]);
  softmax("softmax 3d", CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, {2, 3, 2, 3, 4}, variants[0]);
}

void batchNorm(std::string name, cudnnBatchNormMode_t mode, Ints dims, Variant v, bool saves = true) {
  Ints each = dims;
  for (size_t i = 0; i < each.size(); ++i)
    if (i == 0 || (i > 1 && mode != CUDNN_BATCHNORM_PER_ACTIVATION)) each[i] = 1;
  Tensor x(dims, v.order), y(dims, v.order), dy(dims, v.order), dx(dims, v.order);
  Tensor scale(each), bias(each), mean(each), variance(each), savedMean(each), savedInverse(each), dScale(each),
      dBias(each);
  variance.set({0.5, 1, 2});
  void *saved1 = saves ? savedMean.data : nullptr, *saved2 = saves ? savedInverse.data : nullptr;
  report(v.name(name + " inference"),
         cudnnBatchNormalizationForwardInference(handle, mode, &v.s.alpha, &v.s.beta, x.desc, x.data, y.desc,
                                                 output(y, v.order, v.s).data, scale.desc, scale.data, bias.data,
                                                 mean.data, variance.data, 0.125),
         {&y});
  report(v.name(name + " training"),
         cudnnBatchNormalizationForwardTraining(handle, mode, &v.s.alpha, &v.s.beta, x.desc, x.data, y.desc, y.data,
                                                scale.desc, scale.data, bias.data, 0.25, mean.data, variance.data,
                                                0.125, saved1, saved2),
         {&y, &mean, &variance, &savedMean, &savedInverse});
  report(v.name(name + " gradient"),
         cudnnBatchNormalizationBackward(handle, mode, &v.s.alpha, &v.s.beta, &blended.alpha, &v.s.beta, x.desc, x.data,
                                         dy.desc, dy.data, dx.desc, output(dx, v.order, v.s).data, scale.desc,
                                         scale.data, dScale.data, dBias.data, 0.125, saved1, saved2),
         {&dx, &dScale, &dBias});
}

void batchNorms() {
  for (Variant v : variants) batchNorm("batch norm", CUDNN_BATCHNORM_SPATIAL, shape, v);
  batchNorm("persistent batch norm", CUDNN_BATCHNORM_SPATIAL_PERSISTENT, shape, variants[0], false);
  batchNorm("batch norm 3d", CUDNN_BATCHNORM_SPATIAL, {2, 3, 2, 3, 4}, variants[0]);
  batchNorm("batch norm of activations", CUDNN_BATCHNORM_PER_ACTIVATION, {5, 3, 2, 2}, variants[0]);
}

void arithmetic() {
  for (Variant v : variants) {
    for (Ints dims : {shape, Ints{1, 3, 1, 1}, Ints{1, 3, 4, 5}, Ints{1, 1, 4, 5}}) {
      Tensor a(dims, v.order), c(shape, v.order);
      report(v.name("add " + std::to_string(dims[0] * dims[1] * dims[2] * dims[3])),
             cudnnAddTensor(handle, &v.s.alpha, a.desc, a.data, &v.s.beta, c.desc, output(c, v.order, v.s).data), {&c});
    }
    Tensor x(shape, nhwc), y(shape, v.order);
    report(v.name("transform"),
           cudnnTransformTensor(handle, &v.s.alpha, x.desc, x.data, &v.s.beta, y.desc, output(y, v.order, v.s).data),
           {&y});
    report(v.name("scale"), cudnnScaleTensor(handle, y.desc, y.data, &v.s.alpha), {&y});
    report(v.name("set"), cudnnSetTensor(handle, y.desc, y.data, &v.s.alpha), {&y});
  }
  const std::string names[] = {"sum", "product", "minimum", "maximum"};
  for (int i = 0; i < 4; ++i) {
    const Variant v = variants[i];
    cudnnOpTensorDescriptor_t desc;
    cudnnCreateOpTensorDescriptor(&desc);
    cudnnSetOpTensorDescriptor(desc, cudnnOpTensorOp_t(i), CUDNN_DATA_FLOAT, CUDNN_NOT_PROPAGATE_NAN);
    Tensor a(shape, v.order), b(i % 2 ? shape : Ints{1, 3, 1, 1}, v.order), c(shape, v.order);
    report(v.name(names[i]),
           cudnnOpTensor(handle, desc, &v.s.alpha, a.desc, a.data, &scaled.alpha, b.desc, b.data, &v.s.beta, c.desc,
                         output(c, v.order, v.s).data),
           {&c});
    cudnnDestroyOpTensorDescriptor(desc);
  }
  Tensor x(shape, nhwc, CUDNN_DATA_HALF), y(shape, nchw, CUDNN_DATA_HALF), other({2, 2, 4, 5}, nchw, CUDNN_DATA_HALF);
  const _Float16 value = _Float16(1.5f);
  report("half transform", cudnnTransformTensor(handle, &blended.alpha, x.desc, x.data, &blended.beta, y.desc, y.data),
         {&y});
  report("half scale", cudnnScaleTensor(handle, y.desc, y.data, &scaled.alpha), {&y});
  report("half set", cudnnSetTensor(handle, y.desc, y.data, &value), {&y});
  report("add another shape",
         cudnnAddTensor(handle, &plain.alpha, other.desc, other.data, &plain.alpha, y.desc, y.data), {&y});
}
}  // namespace

void layers() {
  activations();
  poolings();
  softmaxes();
  batchNorms();
  arithmetic();
}
