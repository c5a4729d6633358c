// The element type, shape and strides of a tensor, as a value.
#ifndef HIPIFY_DNN_LAYOUT_H
#define HIPIFY_DNN_LAYOUT_H

#include <hipify/dnn/types.h>

#include <algorithm>
#include <climits>
#include <initializer_list>

namespace hipify {
namespace dnn {

struct ElementType {
  hipifyDnnDataType_t cudnn;
  miopenDataType_t miopen;
  size_t size;
};

// The first of the types that both libraries have for which `matches` holds, or null.
template <class Predicate>
const ElementType* findType(Predicate matches) {
  static const ElementType types[] = {
      {HIPIFY_DNN_DATA_FLOAT, miopenFloat, 4},       {HIPIFY_DNN_DATA_HALF, miopenHalf, 2},
      {HIPIFY_DNN_DATA_BFLOAT16, miopenBFloat16, 2}, {HIPIFY_DNN_DATA_DOUBLE, miopenDouble, 8},
      {HIPIFY_DNN_DATA_INT8, miopenInt8, 1},         {HIPIFY_DNN_DATA_INT32, miopenInt32, 4},
      {HIPIFY_DNN_DATA_INT64, miopenInt64, 8}};
  for (const ElementType& type : types)
    if (matches(type)) return &type;
  return nullptr;
}

inline const ElementType* typeOf(hipifyDnnDataType_t cudnn) {
  return findType([=](const ElementType& type) { return type.cudnn == cudnn; });
}

inline const ElementType* typeOf(miopenDataType_t miopen) {
  return findType([=](const ElementType& type) { return type.miopen == miopen; });
}

struct Layout {
  miopenDataType_t type = miopenFloat;
  int rank = 0;
  int dims[HIPIFY_DNN_DIM_MAX] = {1, 1, 1, 1, 1, 1, 1, 1};
  int strides[HIPIFY_DNN_DIM_MAX] = {1, 1, 1, 1, 1, 1, 1, 1};

  // The product of the lengths of the axes in [first, last).
  int count(int first = 0, int last = HIPIFY_DNN_DIM_MAX) const {
    int product = 1;
    for (int axis = first; axis < last && axis < rank; ++axis) product *= dims[axis];
    return product;
  }

  size_t elementSize() const { return typeOf(type)->size; }

  // From the first element to the last, gaps included.
  size_t bytes() const {
    size_t span = 1;
    for (int axis = 0; axis < rank; ++axis) span += static_cast<size_t>(dims[axis] - 1) * strides[axis];
    return span * elementSize();
  }

  bool hasShapeOf(const Layout& other) const { return rank == other.rank && std::equal(dims, dims + rank, other.dims); }

  // Whether each element is at the same offset in both. The stride of an axis of length 1 means nothing.
  bool hasOffsetsOf(const Layout& other) const {
    for (int axis = 0; axis < rank; ++axis)
      if (dims[axis] > 1 && strides[axis] != other.strides[axis]) return false;
    return true;
  }

  // This shape without gaps; `order` lists the axes from the outermost to the innermost.
  Layout packedAs(const int* order) const {
    Layout result = *this;
    for (int i = rank - 1, step = 1; i >= 0; step *= dims[order[i--]]) result.strides[order[i]] = step;
    return result;
  }

  Layout packed(bool channelsLast = false) const {
    int order[HIPIFY_DNN_DIM_MAX];
    for (int i = 0; i < rank; ++i) order[i] = !channelsLast || i == 0 ? i : i == rank - 1 ? 1 : i + 1;
    return packedAs(order);
  }

  // Fills `order` with the axes by falling stride.
  void memoryOrder(int* order) const {
    for (int i = 0; i < rank; ++i) {
      int at = i;
      for (; at > 0 && strides[order[at - 1]] < strides[i]; --at) order[at] = order[at - 1];
      order[at] = i;
    }
  }

  Layout withoutGaps() const {
    int order[HIPIFY_DNN_DIM_MAX];
    memoryOrder(order);
    return packedAs(order);
  }

  Layout reshaped(std::initializer_list<int> shape) const {
    Layout result;
    result.type = type;
    for (int length : shape) result.dims[result.rank++] = length;
    return result.packed();
  }

  Layout flattened() const { return reshaped({1, 1, 1, count()}); }

  // With the spatial axes joined into two, for the operations that do not tell them apart.
  Layout withFourAxes() const {
    return reshaped({dims[0], dims[1], count(2, rank - 1), rank > 2 ? dims[rank - 1] : 1});
  }
};

// Checks a shape as cuDNN does, and makes its layout. Without strides it is packed in `format`.
inline miopenStatus_t makeLayout(hipifyDnnDataType_t type, hipifyDnnTensorFormat_t format, int rank, const int* dims,
                                 const int* strides, Layout* layout) {
  if (rank < 1 || !dims) return miopenStatusBadParm;
  if (rank > HIPIFY_DNN_DIM_MAX || !typeOf(type)) return miopenStatusNotImplemented;
  if (format != HIPIFY_DNN_TENSOR_NCHW && format != HIPIFY_DNN_TENSOR_NHWC) return miopenStatusNotImplemented;
  Layout result;
  result.type = typeOf(type)->miopen;
  result.rank = rank;
  long long count = 1;
  for (int axis = 0; axis < rank; ++axis) {
    if (dims[axis] < 1 || (strides && strides[axis] < 1)) return miopenStatusBadParm;
    if ((count *= result.dims[axis] = dims[axis]) > INT_MAX) return miopenStatusNotImplemented;
    if (strides) result.strides[axis] = strides[axis];
  }
  *layout = strides ? result : result.packed(format == HIPIFY_DNN_TENSOR_NHWC);
  return miopenStatusSuccess;
}

inline miopenStatus_t readLayout(miopenTensorDescriptor_t descriptor, Layout* layout) {
  Layout result;
  if (!descriptor) return miopenStatusBadParm;
  miopenStatus_t status = miopenGetTensorDescriptorSize(descriptor, &result.rank);
  if (status != miopenStatusSuccess) return status;
  if (result.rank < 1 || result.rank > HIPIFY_DNN_DIM_MAX) return miopenStatusBadParm;
  status = miopenGetTensorDescriptor(descriptor, &result.type, result.dims, result.strides);
  if (status != miopenStatusSuccess) return status;
  if (!typeOf(result.type)) return miopenStatusNotImplemented;
  *layout = result;
  return miopenStatusSuccess;
}

inline miopenStatus_t writeLayout(miopenTensorDescriptor_t descriptor, const Layout& layout) {
  return miopenSetTensorDescriptor(descriptor, layout.type, layout.rank, layout.dims, layout.strides);
}

// The number of places of a window that fit into a padded length; less than 1 if none does.
inline int windowCount(int length, int pad, long long window, int stride) {
  const long long room = length + 2LL * pad - window;
  return room < 0 ? 0 : static_cast<int>(room / stride + 1);
}

}  // namespace dnn
}  // namespace hipify

#endif
