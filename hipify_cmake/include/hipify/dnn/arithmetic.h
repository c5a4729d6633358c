// Element-wise arithmetic on tensors.
#ifndef HIPIFY_DNN_ARITHMETIC_H
#define HIPIFY_DNN_ARITHMETIC_H

#include <hipify/dnn/call.h>

#include <cstring>

typedef struct hipifyDnnOpTensorStruct {
  hipifyDnnOpTensorOp_t op;
  hipifyDnnDataType_t computeType;
  hipifyDnnNanPropagation_t nan;
}* hipifyDnnOpTensorDescriptor_t;

namespace hipify {
namespace dnn {

inline bool broadcastsTo(const Layout& small, const Layout& large) {
  for (int axis = 0; axis < small.rank; ++axis)
    if (small.dims[axis] != 1 && small.dims[axis] != large.dims[axis]) return false;
  return small.rank == large.rank;
}

// c = op(alphaA * a, alphaB * b) + beta * c, where b may be broadcast. MIOpen's kernels take the last axis to be
// the innermost, so it is told the axes in the order that they have in c's memory.
inline void combine(Call& call, miopenTensorOp_t op, float alphaA, const Layout& a, const void* aData, float alphaB,
                    const Layout& b, const void* bData, float beta, const Layout& c, void* cData) {
  call.require(broadcastsTo(a, c) && broadcastsTo(b, c));
  call.support(a.hasShapeOf(c) && a.type == c.type && b.type == c.type && c.rank <= 5);
  if (!call.supportFactor(c, alphaA) || !call.supportFactor(c, alphaB)) return;
  int order[HIPIFY_DNN_DIM_MAX];
  c.memoryOrder(order);
  const auto describe = [&](const Layout& operand) {
    if (b.hasShapeOf(c)) return call.describe(c.flattened());
    Layout permuted;
    permuted.type = c.type;
    permuted.rank = c.rank < 4 ? 4 : c.rank;
    for (int i = 0; i < c.rank; ++i) permuted.dims[permuted.rank - c.rank + i] = operand.dims[order[i]];
    return call.describe(permuted.packed());
  };
  const Layout packed = c.packedAs(order);
  const miopenTensorDescriptor_t large = describe(c);
  call.run(miopenOpTensor, op, &alphaA, large, call.input(a, aData, packed), &alphaB, describe(b),
           call.input(b, bData, b.packedAs(order)), &call.zero, large, call.output({1, beta}, c, cData, packed));
}

namespace api {

inline miopenStatus_t hipifyDnnTransformTensor(miopenHandle_t handle, const void* alpha, miopenTensorDescriptor_t xDesc,
                                               const void* xData, const void* beta, miopenTensorDescriptor_t yDesc,
                                               void* yData) {
  Call call(handle);
  const Layout x = call.layout(xDesc), y = call.layout(yDesc), packed = y.withoutGaps();
  const Scale scale = call.scale(alpha, beta);
  call.require(x.hasShapeOf(y) && xData && yData);
  call.support(x.type == y.type);
  if (scale.isPlain() && xData != yData)
    call.copy(x, xData, y, yData);
  else if (!scale.isPlain() || !x.hasOffsetsOf(y))
    call.store(scale, packed, call.input(x, xData, packed), y, yData);
  return call.finish();
}

inline miopenStatus_t hipifyDnnScaleTensor(miopenHandle_t handle, miopenTensorDescriptor_t yDesc, void* yData,
                                           const void* alpha) {
  const float zero = 0;
  return hipifyDnnTransformTensor(handle, alpha, yDesc, yData, &zero, yDesc, yData);
}

// For 16-bit tensors, cuDNN does not read `value` as the type that its manual gives, so no reading is safe.
inline miopenStatus_t hipifyDnnSetTensor(miopenHandle_t handle, miopenTensorDescriptor_t yDesc, void* yData,
                                         const void* value) {
  Call call(handle);
  const Layout y = call.layout(yDesc);
  int bits = 0;
  if (call.require(value) && call.support(y.elementSize() == sizeof bits)) std::memcpy(&bits, value, sizeof bits);
  call.fill(y, call.output({1, 0}, y, yData, y.withoutGaps()), bits);
  return call.finish();
}

inline miopenStatus_t hipifyDnnAddTensor(miopenHandle_t handle, const void* alpha, miopenTensorDescriptor_t aDesc,
                                         const void* aData, const void* beta, miopenTensorDescriptor_t cDesc,
                                         void* cData) {
  Call call(handle);
  const Layout a = call.layout(aDesc), c = call.layout(cDesc);
  const Scale scale = call.scale(alpha, beta);
  if (!call.require(a.type == c.type && broadcastsTo(a, c))) return call.finish();
  if (a.hasShapeOf(c)) return hipifyDnnTransformTensor(handle, alpha, aDesc, aData, beta, cDesc, cData);
  if (scale.beta != 0) {
    combine(call, miopenTensorOpAdd, scale.beta, c, cData, scale.alpha, a, aData, 0, c, cData);
  } else if (call.supportFloats(c)) {
    // The old contents may be NaN, which a factor of 0 would keep.
    const Layout packed = c.withoutGaps();
    void* zeros = call.temporary(packed.bytes());
    call.fill(packed, zeros, 0);
    combine(call, miopenTensorOpAdd, 1, packed, zeros, scale.alpha, a, aData, 0, c, cData);
  }
  return call.finish();
}

inline miopenStatus_t hipifyDnnCreateOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t* operation) {
  return dnn::create(operation);
}

inline miopenStatus_t hipifyDnnDestroyOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t operation) {
  return dnn::destroy(operation);
}

inline miopenStatus_t hipifyDnnSetOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t operation, hipifyDnnOpTensorOp_t op,
                                                     hipifyDnnDataType_t computeType, hipifyDnnNanPropagation_t nan) {
  if (!operation || op > HIPIFY_DNN_OP_TENSOR_NOT) return miopenStatusBadParm;
  *operation = {op, computeType, nan};
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t operation, hipifyDnnOpTensorOp_t* op,
                                                     hipifyDnnDataType_t* computeType, hipifyDnnNanPropagation_t* nan) {
  if (!operation) return miopenStatusBadParm;
  give(op, operation->op);
  give(computeType, operation->computeType);
  give(nan, operation->nan);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnOpTensor(miopenHandle_t handle, hipifyDnnOpTensorDescriptor_t operation,
                                        const void* alphaA, miopenTensorDescriptor_t aDesc, const void* aData,
                                        const void* alphaB, miopenTensorDescriptor_t bDesc, const void* bData,
                                        const void* beta, miopenTensorDescriptor_t cDesc, void* cData) {
  const miopenTensorOp_t ops[] = {miopenTensorOpAdd, miopenTensorOpMul, miopenTensorOpMin, miopenTensorOpMax};
  Call call(handle);
  const Layout a = call.layout(aDesc), b = call.layout(bDesc), c = call.layout(cDesc);
  const Scale first = call.scale(alphaA, beta), second = call.scale(alphaB, beta);
  if (call.require(operation) &&
      call.support(operation->op <= HIPIFY_DNN_OP_TENSOR_MAX && operation->computeType == HIPIFY_DNN_DATA_FLOAT))
    combine(call, ops[operation->op], first.alpha, a, aData, second.alpha, b, bData, first.beta, c, cData);
  return call.finish();
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
