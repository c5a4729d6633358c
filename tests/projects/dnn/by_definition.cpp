// Reductions, dropout, LRN and the RNN descriptors, on inputs whose results test_dnn.py takes from their definitions.
#include <algorithm>
#include <cstdlib>

#include "tensor.h"

namespace {
void claim(const char* name, bool holds) { std::printf("%s: CUDNN_STATUS_SUCCESS %d\n", name, holds); }

// The channels of the input are {1, -4, 2} and {-3, 0.5, 2}.
void reduce(std::string name, cudnnReduceTensorOp_t op, Ints kept, Scale s = plain, bool indexed = false,
            cudnnIndicesType_t indexType = CUDNN_32BIT_INDICES) {
  Tensor a({1, 2, 1, 3}, nhwc), c(kept), places(kept), workspace({1, 1, 1, 64});
  a.set({1, -3, -4, 0.5, 2, 2});
  c.set({s.beta == 0 ? NAN : 10});
  cudnnReduceTensorDescriptor_t how;
  cudnnCreateReduceTensorDescriptor(&how);
  cudnnSetReduceTensorDescriptor(how, op, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                 indexed ? CUDNN_REDUCE_TENSOR_FLATTENED_INDICES : CUDNN_REDUCE_TENSOR_NO_INDICES,
                                 indexType);
  cudnnReduceTensorOp_t stored;
  cudnnGetReduceTensorDescriptor(how, &stored, nullptr, nullptr, nullptr, nullptr);
  if (stored != op) std::abort();
  size_t indexBytes = 0, bytes = 0;
  cudnnGetReductionIndicesSize(handle, how, a.desc, c.desc, &indexBytes);
  cudnnGetReductionWorkspaceSize(handle, how, a.desc, c.desc, &bytes);
  const cudnnStatus_t status = cudnnReduceTensor(handle, how, places.data, indexBytes, workspace.data, bytes, &s.alpha,
                                                 a.desc, a.data, &s.beta, c.desc, c.data);
  const std::vector<float> found = places.download<int>();
  places.set(found);
  report(name, status, indexed ? std::vector<const Tensor*>{&c, &places} : std::vector<const Tensor*>{&c});
  cudnnDestroyReduceTensorDescriptor(how);
}

void reductions() {
  const Ints channels = {1, 2, 1, 1}, all = {1, 2, 1, 3};
  const char* names[] = {"add", "mul", "min", "max", "amax", "avg", "norm1", "norm2", "mul without zeros"};
  for (int op = 0; op < 9; ++op) reduce(names[op], cudnnReduceTensorOp_t(op), channels);
  reduce("blended", CUDNN_REDUCE_TENSOR_ADD, {1, 1, 1, 3}, blended);
  reduce("argmin", CUDNN_REDUCE_TENSOR_MIN, channels, plain, true);
  reduce("wide indices", CUDNN_REDUCE_TENSOR_MIN, channels, plain, true, CUDNN_64BIT_INDICES);
  reduce("one term", CUDNN_REDUCE_TENSOR_MAX, all, plain, true);
  reduce("norm of one term", CUDNN_REDUCE_TENSOR_NORM2, all);
  reduce("another shape", CUDNN_REDUCE_TENSOR_ADD, {1, 2, 1, 2});
}

void dropouts() {
  Tensor x({2, 4, 4, 4}, nhwc), y(x.dims, nhwc), dx(x.dims, nhwc), mask(x.dims), states(x.dims);
  x.set({3});
  size_t stateBytes, maskBytes;
  cudnnDropoutGetStatesSize(handle, &stateBytes);
  cudnnDropoutGetReserveSpaceSize(x.desc, &maskBytes);
  cudnnDropoutDescriptor_t dropout, restored;
  cudnnCreateDropoutDescriptor(&dropout);
  cudnnCreateDropoutDescriptor(&restored);
  const auto forward = [&](cudnnDropoutDescriptor_t how) {
    if (cudnnDropoutForward(handle, how, x.desc, x.data, y.desc, y.data, mask.data, maskBytes)) std::abort();
    return y.get();
  };
  report("too few states", cudnnSetDropoutDescriptor(dropout, handle, 0.25, states.data, stateBytes - 1, 7), {});
  cudnnSetDropoutDescriptor(dropout, handle, 0.25, states.data, stateBytes, 7);
  const std::vector<float> first = forward(dropout), second = forward(dropout);
  const int kept = std::count(first.begin(), first.end(), 4), dropped = std::count(first.begin(), first.end(), 0);
  claim("dropout scales what it keeps", kept + dropped == x.count && kept > dropped && dropped > 0);
  claim("each pass has its own mask", first != second);
  cudnnDropoutBackward(handle, dropout, x.desc, x.data, dx.desc, dx.data, mask.data, maskBytes);
  claim("the gradient has the mask of its pass", dx.get() == second);
  cudnnSetDropoutDescriptor(dropout, handle, 0.25, states.data, stateBytes, 7);
  claim("a seed repeats", forward(dropout) == first);
  cudnnRestoreDropoutDescriptor(restored, handle, 0.25, states.data, stateBytes, 7);
  claim("a restored descriptor goes on", forward(restored) == second);
  cudnnSetDropoutDescriptor(dropout, handle, 0, nullptr, 0, 0);
  unsigned long long seed;
  cudnnGetDropoutDescriptor(dropout, handle, nullptr, nullptr, &seed);
  claim("the probability changes alone", seed == 7 && forward(dropout) == x.get());
  report("small mask", cudnnDropoutForward(handle, dropout, x.desc, x.data, y.desc, y.data, mask.data, 1), {});
  cudnnDestroyDropoutDescriptor(dropout);
  cudnnDestroyDropoutDescriptor(restored);
}

void responseNorm(std::string name, unsigned width, cudnnDataType_t type = CUDNN_DATA_FLOAT) {
  Tensor x({1, 4, 1, 2}, nhwc, type), y(x.dims, nchw, type), dy(x.dims, nchw, type), dx(x.dims, nchw, type);
  x.set({1, 2, 3, 4, -1, 0.5, 2, -2});
  dy.set({1});
  cudnnLRNDescriptor_t norm;
  cudnnCreateLRNDescriptor(&norm);
  report(name + " descriptor", cudnnSetLRNDescriptor(norm, width, 0.5, 0.75, 2), {});
  cudnnGetLRNDescriptor(norm, &width, nullptr, nullptr, nullptr);
  if (width != 5) {
    report(name,
           cudnnLRNCrossChannelForward(handle, norm, CUDNN_LRN_CROSS_CHANNEL_DIM1, &plain.alpha, x.desc, x.data,
                                       &plain.beta, y.desc, y.data),
           {&y});
    report(name + " gradient",
           cudnnLRNCrossChannelBackward(handle, norm, CUDNN_LRN_CROSS_CHANNEL_DIM1, &scaled.alpha, y.desc, y.data,
                                        dy.desc, dy.data, x.desc, x.data, &scaled.beta, dx.desc, dx.data),
           {&dx});
  }
  cudnnDestroyLRNDescriptor(norm);
}

void recurrentDescriptors() {
  cudnnRNNDescriptor_t network;
  cudnnCreateRNNDescriptor(&network);
  cudnnSetRNNDescriptor_v8(network, CUDNN_RNN_ALGO_STANDARD, CUDNN_GRU, CUDNN_RNN_DOUBLE_BIAS, CUDNN_BIDIRECTIONAL,
                           CUDNN_LINEAR_INPUT, CUDNN_DATA_HALF, CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, 9, 8, 8, 2,
                           nullptr, CUDNN_RNN_PADDED_IO_ENABLED);
  cudnnRNNMode_t cell;
  int inputSize, layers;
  cudnnGetRNNDescriptor_v8(network, nullptr, &cell, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &inputSize,
                           nullptr, nullptr, &layers, nullptr, nullptr);
  claim("a network is stored", cell == CUDNN_GRU && inputSize == 9 && layers == 2);
  cudnnDestroyRNNDescriptor(network);

  cudnnRNNDataDescriptor_t data;
  cudnnCreateRNNDataDescriptor(&data);
  int lengths[] = {4, 2}, batch;
  float padding = -1;
  const cudnnRNNDataLayout_t layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
  report("long sequence", cudnnSetRNNDataDescriptor(data, CUDNN_DATA_FLOAT, layout, 3, 2, 9, lengths, nullptr), {});
  cudnnSetRNNDataDescriptor(data, CUDNN_DATA_FLOAT, layout, 4, 2, 9, lengths, &padding);
  padding = lengths[1] = 0;
  cudnnGetRNNDataDescriptor(data, nullptr, nullptr, nullptr, &batch, nullptr, 2, lengths, &padding);
  claim("sequences are copied", batch == 2 && lengths[1] == 2 && padding == -1);
  cudnnDestroyRNNDataDescriptor(data);
}
}  // namespace

void byDefinition() {
  reductions();
  dropouts();
  responseNorm("lrn", 3);
  responseNorm("even lrn", 2);
  responseNorm("half lrn", 3, CUDNN_DATA_HALF);
  responseNorm("wide lrn", 17);
  recurrentDescriptors();
}
