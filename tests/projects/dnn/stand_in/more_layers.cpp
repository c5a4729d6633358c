#include <random>

#include "stand_in.h"

namespace {
using Descriptor = miopenTensorDescriptor_t;
const size_t stateBytes = 64, reductionBytes = 40;

struct Dropout {
  float share;
  void* states;
} theDropout;

double reduced(miopenReduceTensorOp_t op, std::vector<double> terms, int& index) {
  if (op == MIOPEN_REDUCE_TENSOR_AMAX || op == MIOPEN_REDUCE_TENSOR_NORM1)
    for (double& term : terms) term = std::fabs(term);
  double sum = 0, product = 1, squares = 0;
  index = 0;
  for (size_t i = 0; i < terms.size(); ++i) {
    sum += terms[i], product *= terms[i], squares += terms[i] * terms[i];
    if (op == MIOPEN_REDUCE_TENSOR_MIN ? terms[i] < terms[index] : terms[i] > terms[index]) index = i;
  }
  switch (op) {
    case MIOPEN_REDUCE_TENSOR_ADD:
    case MIOPEN_REDUCE_TENSOR_NORM1: return sum;
    case MIOPEN_REDUCE_TENSOR_MUL: return product;
    case MIOPEN_REDUCE_TENSOR_AVG: return sum / terms.size();
    case MIOPEN_REDUCE_TENSOR_NORM2: return std::sqrt(squares);
    default: return terms[index];
  }
}

struct Window {
  explicit Window(miopenLRNDescriptor_t descriptor) {
    miopenLRNMode_t mode;
    miopenGetLRNDescriptor(descriptor, &mode, &width, &alpha, &beta, &k);
    EXPECT(mode == miopenLRNCrossChannel);
  }
  Index around(const View& x, int element) const {
    Index result, index = indexOf(element, x.dims);
    const int first = index[1] - int(width - 1) / 2;
    for (index[1] = first; index[1] < first + int(width); ++index[1])
      if (index[1] >= 0 && index[1] < x.dims[1]) result.push_back(x.offset(index));
    return result;
  }
  unsigned width;
  double alpha, beta, k;
};
}  // namespace

miopenStatus_t miopenGetReductionWorkspaceSize(miopenHandle_t, miopenReduceTensorDescriptor_t, Descriptor, Descriptor,
                                               size_t* bytes) {
  return *bytes = reductionBytes, miopenStatusSuccess;
}

miopenStatus_t miopenReduceTensor(miopenHandle_t, miopenReduceTensorDescriptor_t reduction, void* indices,
                                  size_t indexBytes, void* workspace, size_t bytes, const void* alpha, Descriptor aDesc,
                                  const void* aData, const void* beta, Descriptor cDesc, void* cData) {
  miopenReduceTensorOp_t op;
  miopenDataType_t type;
  miopenNanPropagation_t nan;
  miopenReduceTensorIndices_t wanted;
  miopenIndicesType_t indexType;
  miopenGetReduceTensorDescriptor(reduction, &op, &type, &nan, &wanted, &indexType);
  const View a = View(aDesc, aData).packed(), c = View(cDesc, cData).packed();
  trace(__func__, a.text() + c.text());
  expectPlain(alpha, beta);
  EXPECT(a.count > c.count && bytes >= reductionBytes && origin(workspace, bytes));
  EXPECT(!wanted || (indexBytes >= c.count * sizeof(int) && origin(indices, indexBytes)));
  std::vector<std::vector<double>> terms(c.count);
  for (int i = 0; i < a.count; ++i) terms[c.offset(indexOf(i, a.dims))].push_back(a.get(i));
  for (int i = 0, index; i < c.count; ++i) {
    c.set(i, reduced(op, terms[i], index));
    if (wanted) static_cast<int*>(indices)[i] = index;
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenDropoutGetStatesSize(miopenHandle_t, size_t* bytes) {
  return *bytes = stateBytes, miopenStatusSuccess;
}

miopenStatus_t miopenRestoreDropoutDescriptor(miopenDropoutDescriptor_t, miopenHandle_t, float share, void* states,
                                              size_t bytes, unsigned long long, bool usesMask, bool, miopenRNGType_t) {
  EXPECT(!usesMask && bytes >= stateBytes && origin(states, bytes));
  return theDropout = {share, states}, miopenStatusSuccess;
}

miopenStatus_t miopenSetDropoutDescriptor(miopenDropoutDescriptor_t descriptor, miopenHandle_t handle, float share,
                                          void* states, size_t bytes, unsigned long long seed, bool usesMask,
                                          bool evolves, miopenRNGType_t type) {
  *static_cast<unsigned long long*>(states) = seed;
  return miopenRestoreDropoutDescriptor(descriptor, handle, share, states, bytes, seed, usesMask, evolves, type);
}

miopenStatus_t miopenDropoutBackward(miopenHandle_t, miopenDropoutDescriptor_t, Descriptor noise, Descriptor dyDesc,
                                     const void* dyData, Descriptor dxDesc, void* dxData, void* mask, size_t bytes) {
  const View dy(dyDesc, dyData), dx(dxDesc, dxData);
  EXPECT(View(noise, nullptr).dims == dy.dims && int(bytes) >= dy.packed().count && origin(mask, bytes));
  for (int i = 0; i < dy.count; ++i) dx.set(i, static_cast<bool*>(mask)[i] ? dy.get(i) / (1 - theDropout.share) : 0);
  return miopenStatusSuccess;
}

// Like MIOpen's kernel, it reads the states and never writes them.
miopenStatus_t miopenDropoutForward(miopenHandle_t handle, miopenDropoutDescriptor_t descriptor, Descriptor noise,
                                    Descriptor xDesc, const void* xData, Descriptor yDesc, void* yData, void* mask,
                                    size_t bytes) {
  std::mt19937_64 generator(*static_cast<unsigned long long*>(theDropout.states));
  for (int i = 0, count = View(xDesc, xData).count; i < count; ++i)
    static_cast<bool*>(mask)[i] = generator() % 1000 >= theDropout.share * 1000;
  return miopenDropoutBackward(handle, descriptor, noise, xDesc, xData, yDesc, yData, mask, bytes);
}

miopenStatus_t miopenLRNForward(miopenHandle_t, miopenLRNDescriptor_t descriptor, const void* alpha, Descriptor xDesc,
                                const void* xData, const void* beta, Descriptor yDesc, void* yData, bool saves,
                                void* workspace) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y = View(yDesc, yData).packed();
  const Window window(descriptor);
  for (int i = 0; i < x.count; ++i) {
    double divisor = window.k;
    for (int j : window.around(x, i)) divisor += window.alpha / window.width * x.get(j) * x.get(j);
    y.set(i, x.get(i) * std::pow(divisor, -window.beta));
    if (saves) View(yDesc, workspace).set(i, divisor);
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenLRNBackward(miopenHandle_t, miopenLRNDescriptor_t descriptor, const void* alpha, Descriptor yDesc,
                                 const void* yData, Descriptor dyDesc, const void* dyData, Descriptor xDesc,
                                 const void* xData, const void* beta, Descriptor dxDesc, void* dxData,
                                 const void* workspace) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y(yDesc, yData), dy(dyDesc, dyData), dx(dxDesc, dxData);
  const View divisors(yDesc, workspace);
  const Window window(descriptor);
  for (int i = 0; i < x.count; ++i) {
    double sum = 0;
    for (int j : window.around(x, i)) sum += dy.get(j) * y.get(j) / divisors.get(j);
    dx.set(i, dy.get(i) * std::pow(divisors.get(i), -window.beta) -
                  2 * window.alpha * window.beta / window.width * x.get(i) * sum);
  }
  return miopenStatusSuccess;
}
