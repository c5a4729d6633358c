// One cuDNN call in progress.
//
// cuDNN takes any strides and computes `alpha * result + beta * old`. Most of MIOpen's kernels take one packed
// layout, some without checking it, and only alpha 1 and beta 0. So MIOpen is always given that form: an operand
// in another goes through a temporary buffer, which is allocated and freed in stream order.
//
// The first failure sticks: later steps do nothing, and finish() returns it.
#ifndef HIPIFY_DNN_CALL_H
#define HIPIFY_DNN_CALL_H

#include <hipify/dnn/descriptors.h>

#include <vector>

namespace hipify {
namespace dnn {

struct Scale {
  float alpha, beta;
  bool isPlain() const { return alpha == 1 && beta == 0; }
};

class Call {
 public:
  explicit Call(miopenHandle_t handle) : handle_(handle) {
    if (require(handle)) run(miopenGetStream, &stream_);
  }
  Call(const Call&) = delete;
  ~Call() {
    for (void* buffer : buffers_) (void)hipFreeAsync(buffer, stream_);
    for (miopenTensorDescriptor_t descriptor : descriptors_) miopenDestroyTensorDescriptor(descriptor);
  }

  // For MIOpen's alpha and beta, which are not const everywhere.
  float one = 1, zero = 0;

  bool ok() const { return status_ == miopenStatusSuccess; }
  bool absorb(miopenStatus_t status) {
    if (ok()) status_ = status == miopenStatusUnsupportedOp ? miopenStatusNotImplemented : status;
    return ok();
  }
  bool require(bool valid) { return absorb(valid ? miopenStatusSuccess : miopenStatusBadParm); }
  bool support(bool possible) { return absorb(possible ? miopenStatusSuccess : miopenStatusNotImplemented); }
  bool supportFloats(const Layout& layout) { return support(layout.type == miopenFloat || layout.type == miopenHalf); }

  template <class Function, class... Arguments>
  bool run(Function function, Arguments... arguments) {
    return ok() && absorb(function(handle_, arguments...));
  }

  // False, and no failure, if this MIOpen has the function only by name.
  template <class Function, class... Arguments>
  bool runIfImplemented(Function function, Arguments... arguments) {
    const miopenStatus_t status = ok() ? function(handle_, arguments...) : status_;
    if (ok() && status == miopenStatusNotImplemented) return false;
    absorb(status);
    return true;
  }

  Layout layout(miopenTensorDescriptor_t descriptor) {
    Layout result;
    if (ok()) absorb(readLayout(descriptor, &result));
    return result;
  }

  // The layout of an operand that must have the type and shape of another.
  Layout layoutLike(const Layout& model, miopenTensorDescriptor_t descriptor) {
    const Layout result = layout(descriptor);
    require(result.type == model.type && result.hasShapeOf(model));
    return result;
  }

  Scale scale(const void* alpha, const void* beta) {
    if (!require(alpha && beta)) return {1, 0};
    return {*static_cast<const float*>(alpha), *static_cast<const float*>(beta)};
  }

  // MIOpen rounds factors to the tensor's type, where cuDNN keeps them as float.
  bool supportFactor(const Layout& layout, float factor) {
    const float size = factor < 0 ? -factor : factor;
    return supportFloats(layout) &&
           support(layout.type == miopenFloat || size == 0 || (size >= 6.11e-5f && size <= 65504));
  }

  miopenTensorDescriptor_t describe(const Layout& layout) {
    miopenTensorDescriptor_t descriptor = nullptr;
    if (ok() && absorb(miopenCreateTensorDescriptor(&descriptor))) {
      descriptors_.push_back(descriptor);
      absorb(writeLayout(descriptor, layout));
    }
    return descriptor;
  }

  void* temporary(size_t bytes) {
    void* buffer = nullptr;
    if (!ok() || bytes == 0) return nullptr;
    if (absorb(hipMallocAsync(&buffer, bytes, stream_) == hipSuccess ? miopenStatusSuccess : miopenStatusAllocFailed))
      buffers_.push_back(buffer);
    return buffer;
  }

  // `data` in the layout `wanted`, which has the same shape and no gaps.
  const void* input(const Layout& actual, const void* data, const Layout& wanted) {
    if (!require(data) || actual.hasOffsetsOf(wanted)) return data;
    void* buffer = temporary(wanted.bytes());
    copy(actual, data, wanted, buffer);
    return buffer;
  }

  // Where MIOpen shall write a result in the layout `wanted`. finish() brings it to `data`.
  // `avoid` is an input that the kernel must not overwrite while it runs.
  void* output(Scale scale, const Layout& actual, void* data, const Layout& wanted, const void* avoid = nullptr) {
    if (!require(data) || (scale.isPlain() && actual.hasOffsetsOf(wanted) && data != avoid)) return data;
    supportScale(actual, scale);
    results_.push_back({scale, wanted, temporary(wanted.bytes()), actual, data});
    return results_.back().buffer;
  }

  // target = alpha * source + beta * target, where `from` has no gaps.
  void store(Scale scale, const Layout& from, const void* source, const Layout& to, void* target) {
    if (!supportScale(to, scale)) return;
    if (scale.isPlain()) return copy(from, source, to, target);
    if (to.hasOffsetsOf(from)) return blend(scale, from, source, target);
    void* buffer = temporary(from.bytes());
    if (scale.beta != 0) copy(to, target, from, buffer);
    blend(scale, from, source, buffer);
    copy(from, buffer, to, target);
  }

  void copy(const Layout& from, const void* source, const Layout& to, void* target) {
    // Only bits are moved, so a type of the same size stands in for one that the kernel lacks.
    support(from.elementSize() == 2 || from.elementSize() == 4);
    Layout read, written;
    read.type = written.type = from.elementSize() == 2 ? miopenHalf : miopenFloat;
    for (int axis = 0; axis < from.rank; ++axis) {
      if (from.dims[axis] == 1) continue;
      const int at = read.rank++;
      read.dims[at] = written.dims[at] = from.dims[axis];
      read.strides[at] = from.strides[axis];
      written.strides[at] = to.strides[axis];
      if (at > 0) support(!isMergedWrongly(read, written, at));
    }
    written.rank = read.rank = read.rank ? read.rank : 1;
    support(read.rank <= 5);
    run(miopenTransformTensor, &one, describe(read), source, &zero, describe(written), target);
  }

  // Sets every 32-bit or 16-bit element of a buffer without gaps.
  void fill(const Layout& layout, void* data, int bits) {
    if (!ok()) return;
    const hipError_t error = layout.elementSize() == 4
                                 ? hipMemsetD32Async(data, bits, layout.count(), stream_)
                                 : hipMemsetD16Async(data, static_cast<unsigned short>(bits), layout.count(), stream_);
    absorb(error == hipSuccess ? miopenStatusSuccess : miopenStatusUnknownError);
  }

  miopenStatus_t finish() {
    for (const Result& result : results_) store(result.scale, result.wanted, result.buffer, result.actual, result.data);
    results_.clear();
    return status_;
  }

 private:
  struct Result {
    Scale scale;
    Layout wanted;
    void* buffer;
    Layout actual;
    void* data;
  };

  bool supportScale(const Layout& layout, Scale scale) {
    return scale.isPlain() ? ok() : supportFactor(layout, scale.alpha) && supportFactor(layout, scale.beta);
  }

  // With beta 0 the target may hold NaN and is not read: max(ax, ax) is ax.
  void blend(Scale scale, const Layout& layout, const void* source, void* target) {
    const miopenTensorDescriptor_t flat = describe(layout.flattened());
    if (scale.beta == 0)
      run(miopenOpTensor, miopenTensorOpMax, &scale.alpha, flat, source, &scale.alpha, flat, source, &zero, flat,
          target);
    else
      run(miopenOpTensor, miopenTensorOpAdd, &scale.beta, flat, target, &scale.alpha, flat, source, &zero, flat,
          target);
  }

  // MIOpen joins two axes if the quotient of their strides is the inner one's length, whatever the remainder.
  static bool isMergedWrongly(const Layout& read, const Layout& written, int axis) {
    bool exact = true;
    for (const Layout* side : {&read, &written}) {
      if (side->strides[axis - 1] / side->strides[axis] != side->dims[axis]) return false;
      exact = exact && side->strides[axis - 1] % side->strides[axis] == 0;
    }
    return !exact;
  }

  miopenHandle_t handle_;
  hipStream_t stream_ = nullptr;
  miopenStatus_t status_ = miopenStatusSuccess;
  std::vector<void*> buffers_;
  std::vector<miopenTensorDescriptor_t> descriptors_;
  std::vector<Result> results_;
};

// A MIOpen descriptor that lasts as long as a call.
template <class Handle, miopenStatus_t (*create)(Handle*), miopenStatus_t (*destroy)(Handle)>
struct Scoped {
  explicit Scoped(Call& call) {
    if (call.ok()) call.absorb(create(&handle));
  }
  Scoped(const Scoped&) = delete;
  ~Scoped() {
    if (handle) destroy(handle);
  }
  Handle handle = nullptr;
};

}  // namespace dnn
}  // namespace hipify

#endif
