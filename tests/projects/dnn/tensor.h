// A tensor on the GPU with repeatable contents, and the line that a case prints about it.
#pragma once
#include <cuda_runtime_api.h>
#include <cudnn.h>

#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

using Ints = std::vector<int>;
enum Order { nchw, nhwc, gapped };
static const char* const orderNames[] = {"nchw", "nhwc", "gapped"};

struct Tensor {
  Tensor(Ints shape, Order order = nchw, cudnnDataType_t type = CUDNN_DATA_FLOAT) : dims(shape), type(type) {
    const int rank = dims.size();
    Ints strides(rank);
    int step = order == gapped ? 2 : 1;
    for (int i = rank - 1; i >= 0; --i) {
      const int axis = order != nhwc || i == 0 ? i : i == rank - 1 ? 1 : i + 1;
      strides[axis] = step;
      step *= dims[axis] + (order == gapped && i == 2);
    }
    count = step;
    cudnnCreateTensorDescriptor(&desc);
    cudnnSetTensorNdDescriptor(desc, type, rank, dims.data(), strides.data());
    cudnnCreateFilterDescriptor(&filter);
    cudnnSetFilterNdDescriptor(filter, type, order == nhwc ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW, rank, dims.data());
    cudaMalloc(&data, count * 8);
    // Multiples of 1/8 in [-2, 2], which every floating type holds.
    unsigned state = count * 31 + made()++;
    std::vector<float> values(count);
    for (float& value : values) value = int((state = state * 1664525 + 1013904223) >> 16 & 31) / 8.0f - 2;
    set(values);
  }
  Tensor(const Tensor&) = delete;
  ~Tensor() {
    cudaFree(data);
    cudnnDestroyFilterDescriptor(filter);
    cudnnDestroyTensorDescriptor(desc);
  }

  static int& made() {
    static int sinceLastCase;
    return sinceLastCase;
  }

  // Repeats `values` over the whole buffer.
  Tensor& set(const std::vector<float>& values) {
    if (type == CUDNN_DATA_HALF)
      upload<_Float16>(values);
    else if (type == CUDNN_DATA_DOUBLE)
      upload<double>(values);
    else
      upload<float>(values);
    return *this;
  }

  std::vector<float> get() const {
    return type == CUDNN_DATA_HALF     ? download<_Float16>()
           : type == CUDNN_DATA_DOUBLE ? download<double>()
                                       : download<float>();
  }

  template <class T>
  void upload(const std::vector<float>& values) {
    std::vector<T> host(count);
    for (int i = 0; i < count; ++i) host[i] = T(values[i % values.size()]);
    cudaMemcpy(data, host.data(), count * sizeof(T), cudaMemcpyHostToDevice);
  }

  template <class T>
  std::vector<float> download() const {
    std::vector<T> host(count);
    cudaMemcpy(host.data(), data, count * sizeof(T), cudaMemcpyDeviceToHost);
    return std::vector<float>(host.begin(), host.end());
  }

  Ints dims;
  cudnnDataType_t type;
  int count;
  cudnnTensorDescriptor_t desc;
  cudnnFilterDescriptor_t filter;
  void* data;
};

// Prints short buffers in full, and long ones, gaps included, as three sums with different weights.
inline void report(const std::string& name, cudnnStatus_t status, std::vector<const Tensor*> results) {
  std::printf("%s: %s", name.c_str(), cudnnGetErrorString(status));
  for (const Tensor* result : status == CUDNN_STATUS_SUCCESS ? results : decltype(results)()) {
    std::vector<float> values = result->get(), sums(3);
    for (size_t i = 0; i < values.size(); ++i)
      for (int j = 0; j < 3; ++j) sums[j] += values[i] * std::sin((j + 1) * (i + 1.0));
    for (float value : values.size() > 10 ? sums : values) std::printf(" %.5g", value);
  }
  std::puts("");
  Tensor::made() = 0;
}

struct Scale {
  float alpha, beta;
  const char* name;
};
static const Scale plain = {1, 0, ""}, scaled = {-1.5f, 0, " scaled"}, blended = {0.5f, -2, " blended"};

// With beta zero, cuDNN must not read the output, so it starts as NaN.
inline Tensor& output(Tensor& tensor, Order order, Scale scale) {
  return scale.beta == 0 && order != gapped ? tensor.set({NAN}) : tensor;
}

extern cudnnHandle_t handle;
void convolutions();
void layers();
void choices();
void byDefinition();
