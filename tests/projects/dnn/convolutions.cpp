#include "tensor.h"

namespace {
struct Convolution {
  Ints x, w, pads, strides, dilations;
  int groups = 1;
  cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
  cudnnDataType_t type = CUDNN_DATA_FLOAT;
};

struct Layer {
  Layer(const Convolution& c, Order order, Order filterOrder)
      : x(c.x, order, c.type), w(c.w, filterOrder, c.type), y(outputShape(c), order, c.type) {}
  ~Layer() {
    cudaFree(workspace);
    cudnnDestroyConvolutionDescriptor(conv);
  }

  Ints outputShape(const Convolution& c) {
    cudnnCreateConvolutionDescriptor(&conv);
    cudnnSetConvolutionNdDescriptor(conv, c.pads.size(), c.pads.data(), c.strides.data(), c.dilations.data(), c.mode,
                                    c.type == CUDNN_DATA_DOUBLE ? c.type : CUDNN_DATA_FLOAT);
    cudnnSetConvolutionGroupCount(conv, c.groups);
    Ints shape(c.x.size());
    cudnnGetConvolutionNdForwardOutputDim(conv, x.desc, w.filter, shape.size(), shape.data());
    return shape;
  }

  void* allocate() {
    cudaMalloc(&workspace, bytes);
    return workspace;
  }

  cudnnConvolutionDescriptor_t conv;
  Tensor x, w, y;
  void* workspace = nullptr;
  size_t bytes = 0;
};

void allDirections(std::string name, const Convolution& c, Order order, Order filterOrder, Scale s) {
  name = name + " " + orderNames[order] + "/" + orderNames[filterOrder] + s.name;
  {
    Layer l(c, order, filterOrder);
    const auto algo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    report("convolution " + name,
           cudnnConvolutionForward(handle, &s.alpha, l.x.desc, l.x.data, l.w.filter, l.w.data, l.conv, algo, nullptr, 0,
                                   &s.beta, l.y.desc, output(l.y, order, s).data),
           {&l.y});
  }
  {
    Layer l(c, order, filterOrder);
    const auto algo = CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
    cudnnGetConvolutionBackwardDataWorkspaceSize(handle, l.w.filter, l.y.desc, l.conv, l.x.desc, algo, &l.bytes);
    report("data gradient " + name,
           cudnnConvolutionBackwardData(handle, &s.alpha, l.w.filter, l.w.data, l.y.desc, l.y.data, l.conv, algo,
                                        l.allocate(), l.bytes, &s.beta, l.x.desc, output(l.x, order, s).data),
           {&l.x});
  }
  Layer l(c, order, filterOrder);
  const auto algo = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
  cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, l.x.desc, l.y.desc, l.conv, l.w.filter, algo, &l.bytes);
  report("filter gradient " + name,
         cudnnConvolutionBackwardFilter(handle, &s.alpha, l.x.desc, l.x.data, l.y.desc, l.y.data, l.conv, algo,
                                        l.allocate(), l.bytes, &s.beta, l.w.filter, output(l.w, filterOrder, s).data),
         {&l.w});
}

void withBias(std::string name, const Convolution& c, Order order, cudnnActivationMode_t mode, float alpha2,
              bool inPlace) {
  Layer l(c, order, order);
  Tensor z(l.y.dims, order), bias({1, c.w[0], 1, 1}, order);
  cudnnActivationDescriptor_t activation;
  cudnnCreateActivationDescriptor(&activation);
  cudnnSetActivationDescriptor(activation, mode, CUDNN_NOT_PROPAGATE_NAN, 0);
  const auto algo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
  cudnnGetConvolutionForwardWorkspaceSize(handle, l.x.desc, l.w.filter, l.conv, l.y.desc, algo, &l.bytes);
  report("convolution with bias " + name,
         cudnnConvolutionBiasActivationForward(
             handle, &blended.alpha, l.x.desc, l.x.data, l.w.filter, l.w.data, l.conv, algo, l.allocate(), l.bytes,
             &alpha2, z.desc, inPlace ? l.y.data : z.data, bias.desc, bias.data, activation, l.y.desc, l.y.data),
         {&l.y});
  cudnnDestroyActivationDescriptor(activation);
}
}  // namespace

void convolutions() {
  const Convolution flat = {{2, 4, 7, 8}, {6, 4, 3, 2}, {1, 0}, {2, 1}, {1, 2}};
  for (Scale s : {plain, scaled, blended}) allDirections("2d", flat, nchw, nchw, s);
  allDirections("2d", flat, nhwc, nhwc, plain);
  allDirections("2d", flat, nhwc, nhwc, blended);
  allDirections("2d", flat, nhwc, nchw, plain);
  allDirections("2d", flat, gapped, nchw, blended);

  Convolution c = flat;
  c.mode = CUDNN_CONVOLUTION;
  allDirections("flipped", c, nchw, nchw, plain);
  allDirections("flipped", c, nchw, nchw, blended);
  allDirections("flipped", c, nhwc, nhwc, plain);
  c = flat;
  c.groups = c.w[1] = 2;
  allDirections("grouped", c, nchw, nchw, plain);
  allDirections("grouped", c, nhwc, nhwc, plain);
  c = flat;
  c.type = CUDNN_DATA_HALF;
  allDirections("half", c, nchw, nchw, blended);
  c = {{2, 2, 4, 5, 6}, {3, 2, 2, 3, 2}, {0, 1, 1}, {1, 2, 1}, {1, 1, 1}};
  allDirections("3d", c, nchw, nchw, plain);
  c.mode = CUDNN_CONVOLUTION;
  allDirections("3d flipped", c, nchw, nchw, blended);

  withBias("relu", flat, nchw, CUDNN_ACTIVATION_RELU, 0, true);
  withBias("relu residual", flat, nhwc, CUDNN_ACTIVATION_RELU, 2, false);
  withBias("identity in place", flat, nchw, CUDNN_ACTIVATION_IDENTITY, -1, true);

  for (Order order : {nchw, nhwc})
    for (Scale s : {plain, blended}) {
      Tensor dy({2, 3, 4, 5}, order), db({1, 3, 1, 1}, order);
      report(
          std::string("bias gradient ") + orderNames[order] + s.name,
          cudnnConvolutionBackwardBias(handle, &s.alpha, dy.desc, dy.data, &s.beta, db.desc, output(db, order, s).data),
          {&db});
    }

  Layer l(flat, nchw, nchw);
  Tensor wrong({2, 6, 9, 6});
  report("convolution into another shape",
         cudnnConvolutionForward(handle, &plain.alpha, l.x.desc, l.x.data, l.w.filter, l.w.data, l.conv,
                                 CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &plain.beta, wrong.desc,
                                 wrong.data),
         {&wrong});
}
