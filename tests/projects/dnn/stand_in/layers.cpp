#include <cfloat>

#include "stand_in.h"

namespace {
using Tensor = miopenTensorDescriptor_t;
const miopenStatus_t done = miopenStatusSuccess;

float factor(const void* pointer) { return *static_cast<const float*>(pointer); }

// The elements of a four-axis tensor, grouped by their index in the axes that `kept` names, such as "nhw".
std::vector<Index> groups(const View& view, const std::string& kept) {
  EXPECT(view.dims.size() == 4);
  std::vector<Index> result;
  for (int i = 0; i < view.count; ++i) {
    const Index index = indexOf(i, view.dims);
    size_t group = 0;
    for (int axis = 0; axis < 4; ++axis)
      if (kept.find("nchw"[axis]) != kept.npos) group = group * view.dims[axis] + index[axis];
    if (group >= result.size()) result.resize(group + 1);
    result[group].push_back(i);
  }
  return result;
}

struct Pooling {
  explicit Pooling(miopenPoolingDescriptor_t descriptor, const View& x) {
    miopenGetNdPoolingDescriptor(descriptor, x.dims.size() - 2, &mode, &rank, window, pads, strides);
    miopenIndexType_t type;
    miopenPoolingWorkspaceIndexMode_t indexMode;
    miopenGetPoolingIndexType(descriptor, &type);
    miopenGetPoolingWorkSpaceIndexMode(descriptor, &indexMode);
    EXPECT(type == miopenIndexUint32 && indexMode == miopenPoolingWorkspaceIndexImage);
  }

  // The elements of x that output element `o` covers. `divisor` is that of an average.
  Index covered(const View& x, const View& y, int o, int& divisor) const {
    const Index lengths(window, window + rank), out = indexOf(o, y.dims);
    Index result;
    for (int tap = 0; tap < product(lengths); ++tap) {
      Index in = out;
      bool inside = true;
      for (int i = 0; i < rank; ++i) {
        in[i + 2] = out[i + 2] * strides[i] - pads[i] + indexOf(tap, lengths)[i];
        inside = inside && in[i + 2] >= 0 && in[i + 2] < x.dims[i + 2];
      }
      if (inside) result.push_back(x.offset(in));
    }
    divisor = mode == miopenPoolingAverageInclusive ? product(lengths) : result.size();
    return result;
  }

  miopenPoolingMode_t mode;
  int rank, window[3], pads[3], strides[3];
};

struct Moments {
  Moments(const View& x, const Index& group, double epsilon) {
    for (int i : group) mean += double(x.get(i)) / group.size();
    for (int i : group) variance += std::pow(x.get(i) - mean, 2) / group.size();
    inverse = 1 / std::sqrt(variance + epsilon);
  }
  double mean = 0, variance = 0, inverse;
};

std::vector<Index> normalisedGroups(miopenBatchNormMode_t mode, const View& x, Tensor parameters) {
  const std::vector<Index> result = groups(x, mode == miopenBNSpatial ? "c" : "chw");
  EXPECT(View(parameters, nullptr).packed().count == int(result.size()));
  return result;
}

float* floats(const void* pointer) { return static_cast<float*>(const_cast<void*>(pointer)); }
}  // namespace

miopenStatus_t miopenTransformTensor(miopenHandle_t, const void* alpha, Tensor xDesc, const void* xData,
                                     const void* beta, Tensor yDesc, void* yData) {
  expectPlain(alpha, beta);
  const View x(xDesc, xData), y(yDesc, yData);
  trace(__func__, x.text() + y.text());
  EXPECT(x.dims == y.dims && x.type == y.type && xData != yData);
  for (int i = 0; i < x.count; ++i) y.set(y.offset(indexOf(i, x.dims)), x.get(x.offset(indexOf(i, x.dims))));
  return done;
}

miopenStatus_t miopenOpTensor(miopenHandle_t, miopenTensorOp_t op, const void* alphaA, Tensor aDesc, const void* aData,
                              const void* alphaB, Tensor bDesc, const void* bData, const void* beta, Tensor cDesc,
                              void* cData) {
  const View a = View(aDesc, aData).packed(), b = View(bDesc, bData).packed(), c = View(cDesc, cData).packed();
  trace(__func__, a.text() + b.text() + c.text());
  EXPECT(a.dims == c.dims && b.dims.size() == c.dims.size() && factor(beta) == 0);
  for (int i = 0; i < c.count; ++i) {
    const float p = factor(alphaA) * a.get(i), q = factor(alphaB) * b.get(b.offset(indexOf(i, c.dims)));
    c.set(i, op == miopenTensorOpAdd                     ? p + q
             : op == miopenTensorOpMul                   ? p * q
             : (op == miopenTensorOpMin ? p < q : p > q) ? p
                                                         : q);
  }
  return done;
}

miopenStatus_t miopenActivationForward(miopenHandle_t, miopenActivationDescriptor_t descriptor, const void* alpha,
                                       Tensor xDesc, const void* xData, const void* beta, Tensor yDesc, void* yData) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y = View(yDesc, yData).packed();
  trace(__func__, x.text() + y.text());
  miopenActivationMode_t mode;
  double a, b, unused;
  miopenGetActivationDescriptor(descriptor, &mode, &a, &b, &unused);
  for (int i = 0; i < x.count; ++i) {
    const double v = x.get(i);
    switch (mode) {
      case miopenActivationLOGISTIC: y.set(i, 1 / (1 + std::exp(-v))); break;
      case miopenActivationTANH: y.set(i, b * std::tanh(a * v)); break;
      case miopenActivationRELU: y.set(i, v * (v > 0)); break;
      case miopenActivationCLIPPEDRELU: y.set(i, std::fmin(a, std::fmax(v, 0))); break;
      case miopenActivationELU: y.set(i, v > 0 ? v : a * (std::exp(v) - 1)); break;
      default: EXPECT(false);
    }
  }
  return done;
}

miopenStatus_t miopenActivationBackward(miopenHandle_t, miopenActivationDescriptor_t descriptor, const void* alpha,
                                        Tensor yDesc, const void* yData, Tensor dyDesc, const void* dyData,
                                        Tensor xDesc, const void* xData, const void* beta, Tensor dxDesc,
                                        void* dxData) {
  expectPlain(alpha, beta);
  const View y = View(yDesc, yData).packed(), dy = View(dyDesc, dyData).packed();
  const View x = View(xDesc, xData).packed(), dx = View(dxDesc, dxData).packed();
  trace(__func__, y.text() + dy.text() + x.text() + dx.text());
  miopenActivationMode_t mode;
  double a, b, unused;
  miopenGetActivationDescriptor(descriptor, &mode, &a, &b, &unused);
  for (int i = 0; i < x.count; ++i) {
    const double in = x.get(i), out = y.get(i);
    switch (mode) {
      case miopenActivationLOGISTIC: dx.set(i, dy.get(i) * out * (1 - out)); break;
      case miopenActivationTANH: dx.set(i, dy.get(i) * a * (b - out * out / b)); break;
      case miopenActivationRELU: dx.set(i, dy.get(i) * (in > 0)); break;
      case miopenActivationCLIPPEDRELU: dx.set(i, dy.get(i) * (in > 0 && in <= a)); break;
      case miopenActivationELU: dx.set(i, dy.get(i) * (in > 0 ? 1 : out + a)); break;
      default: EXPECT(false);
    }
  }
  return done;
}

miopenStatus_t miopenPoolingForward(miopenHandle_t, miopenPoolingDescriptor_t descriptor, const void* alpha,
                                    Tensor xDesc, const void* xData, const void* beta, Tensor yDesc, void* yData,
                                    bool saves, void* workspace, size_t bytes) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y = View(yDesc, yData).packed();
  trace(__func__, x.text() + y.text());
  const Pooling pooling(descriptor, x);
  EXPECT(!saves || (bytes >= y.count * sizeof(int) && origin(workspace, bytes)));
  for (int o = 0, divisor; o < y.count; ++o) {
    double sum = 0, largest = -FLT_MAX;
    for (int i : pooling.covered(x, y, o, divisor)) {
      sum += x.get(i);
      if (saves && x.get(i) > largest) static_cast<int*>(workspace)[o] = i;
      largest = std::fmax(largest, x.get(i));
    }
    y.set(o, pooling.mode == miopenPoolingMax ? largest : sum / divisor);
  }
  return done;
}

miopenStatus_t miopenPoolingBackward(miopenHandle_t, miopenPoolingDescriptor_t descriptor, const void* alpha,
                                     Tensor yDesc, const void*, Tensor dyDesc, const void* dyData, Tensor xDesc,
                                     const void*, const void* beta, Tensor dxDesc, void* dxData, void* workspace) {
  expectPlain(alpha, beta);
  const View dy = View(dyDesc, dyData).packed(), dx = View(dxDesc, dxData).packed();
  trace(__func__, dy.text() + dx.text());
  EXPECT(View(yDesc, nullptr).dims == dy.dims && View(xDesc, nullptr).dims == dx.dims);
  const Pooling pooling(descriptor, dx);
  std::vector<double> sums(dx.count);
  for (int o = 0, divisor; o < dy.count; ++o)
    if (pooling.mode == miopenPoolingMax)
      sums.at(static_cast<int*>(workspace)[o]) += dy.get(o);
    else
      for (int i : pooling.covered(dx, dy, o, divisor)) sums[i] += dy.get(o) / divisor;
  for (int i = 0; i < dx.count; ++i) dx.set(i, sums[i]);
  return done;
}

miopenStatus_t miopenSoftmaxForward_V2(miopenHandle_t, const void* alpha, Tensor xDesc, const void* xData,
                                       const void* beta, Tensor yDesc, void* yData, miopenSoftmaxAlgorithm_t algorithm,
                                       miopenSoftmaxMode_t mode) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y = View(yDesc, yData).packed();
  trace(__func__, x.text() + y.text());
  for (const Index& group : groups(x, mode == MIOPEN_SOFTMAX_MODE_INSTANCE ? "n" : "nhw")) {
    double sum = 0;
    for (int i : group) sum += std::exp(x.get(i));
    for (int i : group) y.set(i, algorithm == MIOPEN_SOFTMAX_LOG ? x.get(i) - std::log(sum) : std::exp(x.get(i)) / sum);
  }
  return done;
}

miopenStatus_t miopenSoftmaxBackward_V2(miopenHandle_t, const void* alpha, Tensor yDesc, const void* yData,
                                        Tensor dyDesc, const void* dyData, const void* beta, Tensor dxDesc,
                                        void* dxData, miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode) {
  expectPlain(alpha, beta);
  const View y = View(yDesc, yData).packed(), dy = View(dyDesc, dyData).packed(), dx = View(dxDesc, dxData).packed();
  trace(__func__, y.text() + dy.text() + dx.text());
  const bool isLog = algorithm == MIOPEN_SOFTMAX_LOG;
  for (const Index& group : groups(y, mode == MIOPEN_SOFTMAX_MODE_INSTANCE ? "n" : "nhw")) {
    double dot = 0;
    for (int i : group) dot += dy.get(i) * (isLog ? 1 : y.get(i));
    for (int i : group) dx.set(i, isLog ? dy.get(i) - dot * std::exp(y.get(i)) : (dy.get(i) - dot) * y.get(i));
  }
  return done;
}

miopenStatus_t miopenBatchNormalizationForwardInference(miopenHandle_t, miopenBatchNormMode_t mode, void* alpha,
                                                        void* beta, Tensor xDesc, const void* xData, Tensor yDesc,
                                                        void* yData, Tensor parameters, void* scale, void* bias,
                                                        void* mean, void* variance, double epsilon) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y = View(yDesc, yData).packed();
  trace(__func__, x.text() + y.text());
  int g = 0;
  for (const Index& group : normalisedGroups(mode, x, parameters)) {
    const double inverse = 1 / std::sqrt(floats(variance)[g] + epsilon);
    for (int i : group) y.set(i, floats(scale)[g] * (x.get(i) - floats(mean)[g]) * inverse + floats(bias)[g]);
    ++g;
  }
  return done;
}

miopenStatus_t miopenBatchNormalizationForwardTraining(miopenHandle_t, miopenBatchNormMode_t mode, void* alpha,
                                                       void* beta, Tensor xDesc, const void* xData, Tensor yDesc,
                                                       void* yData, Tensor parameters, void* scale, void* bias,
                                                       double share, void* runningMean, void* runningVariance,
                                                       double epsilon, void* savedMean, void* savedInverse) {
  expectPlain(alpha, beta);
  const View x = View(xDesc, xData).packed(), y = View(yDesc, yData).packed();
  trace(__func__, x.text() + y.text());
  int g = 0;
  for (const Index& group : normalisedGroups(mode, x, parameters)) {
    const Moments m(x, group, epsilon);
    for (int i : group) y.set(i, floats(scale)[g] * (x.get(i) - m.mean) * m.inverse + floats(bias)[g]);
    floats(runningMean)[g] += share * (m.mean - floats(runningMean)[g]);
    floats(runningVariance)[g] += share * (m.variance * group.size() / (group.size() - 1) - floats(runningVariance)[g]);
    if (savedMean) floats(savedMean)[g] = m.mean, floats(savedInverse)[g] = m.inverse;
    ++g;
  }
  return done;
}

miopenStatus_t miopenBatchNormalizationBackward(miopenHandle_t, miopenBatchNormMode_t mode, const void* alphaData,
                                                const void* betaData, const void* alphaParameters,
                                                const void* betaParameters, Tensor xDesc, const void* xData,
                                                Tensor dyDesc, const void* dyData, Tensor dxDesc, void* dxData,
                                                Tensor parameters, const void* scale, void* dScale, void* dBias,
                                                double epsilon, const void* savedMean, const void* savedInverse) {
  expectPlain(alphaData, betaData);
  expectPlain(alphaParameters, betaParameters);
  const View x = View(xDesc, xData).packed(), dy = View(dyDesc, dyData).packed(), dx = View(dxDesc, dxData).packed();
  trace(__func__, x.text() + dy.text() + dx.text());
  int g = 0;
  for (const Index& group : normalisedGroups(mode, x, parameters)) {
    Moments m(x, group, epsilon);
    if (savedMean) m.mean = floats(savedMean)[g], m.inverse = floats(savedInverse)[g];
    const auto normal = [&](int i) { return (x.get(i) - m.mean) * m.inverse; };
    double sum = 0, dot = 0;
    for (int i : group) sum += dy.get(i), dot += dy.get(i) * normal(i);
    for (int i : group) dx.set(i, floats(scale)[g] * m.inverse * (dy.get(i) - (sum + normal(i) * dot) / group.size()));
    floats(dScale)[g] = dot;
    floats(dBias)[g++] = sum;
  }
  return done;
}
