// Stands in for the GPU: host memory, and MIOpen's kernels as plain loops. The descriptors are the real library's.
// A call that MIOpen would refuse, or would answer wrongly without checking, ends the program.
// With TRACE set, each call is printed.
#pragma once
#include <miopen/miopen.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#define EXPECT(condition) \
  ((condition) ? void() : (std::printf("%s: not true: %s\n", __func__, #condition), std::exit(3)))

using Index = std::vector<int>;

void trace(const char* function, const std::string& details);
// "given" or "temporary", after checking that `bytes` from `pointer` are allocated.
const char* origin(const void* pointer, size_t bytes);

inline void expectPlain(const void* alpha, const void* beta) {
  EXPECT(*static_cast<const float*>(alpha) == 1 && *static_cast<const float*>(beta) == 0);
}

inline int product(const Index& dims) {
  int count = 1;
  for (int length : dims) count *= length;
  return count;
}

// The index of element number `flat`, the last axis running fastest.
inline Index indexOf(int flat, const Index& dims) {
  Index index(dims.size());
  for (int i = dims.size() - 1; i >= 0; flat /= dims[i--]) index[i] = flat % dims[i];
  return index;
}

struct View {
  View(miopenTensorDescriptor_t descriptor, const void* pointer) : data(const_cast<void*>(pointer)) {
    int rank;
    EXPECT(miopenGetTensorDescriptorSize(descriptor, &rank) == miopenStatusSuccess);
    dims = strides = Index(rank);
    miopenGetTensorDescriptor(descriptor, &type, dims.data(), strides.data());
    EXPECT(type == miopenFloat || type == miopenHalf);
    count = product(dims);
    if (data) source = origin(data, (offset(indexOf(count - 1, dims)) + 1) * (type == miopenHalf ? 2 : 4));
  }

  int offset(const Index& index) const {
    int sum = 0;
    for (size_t i = 0; i < dims.size(); ++i) sum += dims[i] == 1 ? 0 : index[i] * strides[i];
    return sum;
  }
  float get(int at) const {
    return type == miopenHalf ? float(static_cast<_Float16*>(data)[at]) : static_cast<float*>(data)[at];
  }
  void set(int at, double value) const {
    if (type == miopenHalf)
      static_cast<_Float16*>(data)[at] = _Float16(value);
    else
      static_cast<float*>(data)[at] = value;
  }

  // For the kernels that ignore strides.
  const View& packed() const {
    for (int i = 0; i < count; ++i) EXPECT(offset(indexOf(i, dims)) == i);
    return *this;
  }

  std::string text() const {
    std::string result = " ";
    for (int length : dims) result += std::to_string(length) + "x";
    result.pop_back();
    return result + (strides.size() > 2 && strides[1] == 1 && strides[2] > 1 ? ":nhwc" : "") +
           (data ? ":" + source : "");
  }

  void* data;
  miopenDataType_t type;
  Index dims, strides;
  int count;
  std::string source;
};
