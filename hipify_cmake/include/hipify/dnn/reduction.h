// Reductions over some of a tensor's axes.
#ifndef HIPIFY_DNN_REDUCTION_H
#define HIPIFY_DNN_REDUCTION_H

#include <hipify/dnn/arithmetic.h>

typedef struct hipifyDnnReduceTensorStruct {
  hipifyDnnReduceTensorOp_t op;
  hipifyDnnDataType_t computeType;
  hipifyDnnNanPropagation_t nan;
  hipifyDnnReduceTensorIndices_t indices;
  hipifyDnnIndicesType_t indexType;
}* hipifyDnnReduceTensorDescriptor_t;

namespace hipify {
namespace dnn {

struct Buffer {
  void* data;
  size_t bytes;
};

class Reduction {
 public:
  Reduction(Call& call, const hipifyDnnReduceTensorStruct* how, const Layout& from, const Layout& to)
      : call_(call), from_(from), to_(to), descriptor_(call) {
    const int largestRank = 6;
    if (!call.require(how && broadcastsTo(to, from))) return;
    op_ = how->op;
    findsIndices_ = how->indices == HIPIFY_DNN_REDUCE_TENSOR_FLATTENED_INDICES && op_ >= HIPIFY_DNN_REDUCE_TENSOR_MIN &&
                    op_ <= HIPIFY_DNN_REDUCE_TENSOR_AMAX;
    call.support(from.type == miopenFloat || from.type == miopenHalf || from.type == miopenBFloat16);
    call.support(to.type == from.type && from.rank <= largestRank && op_ != HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS);
    call.support(how->computeType == HIPIFY_DNN_DATA_FLOAT || how->computeType == HIPIFY_DNN_DATA_HALF);
    call.support(!findsIndices_ || (how->indexType == HIPIFY_DNN_32BIT_INDICES && to.hasOffsetsOf(to.packed())));
    if (!call.ok()) return;
    // Both libraries number the operations and the NaN options alike.
    call.absorb(miopenSetReduceTensorDescriptor(
        descriptor_.handle, miopenReduceTensorOp_t(op_), miopenFloat, miopenNanPropagation_t(how->nan),
        findsIndices_ ? MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES : MIOPEN_REDUCE_TENSOR_NO_INDICES,
        MIOPEN_32BIT_INDICES));
  }

  size_t indexBytes() const { return findsIndices_ ? to_.count() * sizeof(int) : 0; }

  size_t workspaceBytes() {
    size_t bytes = 0;
    if (!hasOneTerm())
      call_.run(miopenGetReductionWorkspaceSize, descriptor_.handle, call_.describe(from_.packed()),
                call_.describe(to_.packed()), &bytes);
    return bytes;
  }

  void run(Scale scale, const void* source, void* target, Buffer indices, Buffer workspace) {
    if (!call_.require(!findsIndices_ || (indices.data && indices.bytes >= indexBytes()))) return;
    const void* terms = call_.input(from_, source, from_.packed());
    void* results = call_.output(scale, to_, target, to_.packed(), terms);
    if (hasOneTerm()) return reduceOneTerm(terms, results, indices.data);
    const size_t needed = workspaceBytes();
    if (!workspace.data || workspace.bytes < needed) workspace = {call_.temporary(needed), needed};
    call_.run(miopenReduceTensor, descriptor_.handle, indices.data, indexBytes(), workspace.data, workspace.bytes,
              &call_.one, call_.describe(from_.packed()), terms, &call_.zero, call_.describe(to_.packed()), results);
  }

 private:
  // MIOpen refuses such a reduction.
  bool hasOneTerm() const { return from_.count() == to_.count(); }

  void reduceOneTerm(const void* terms, void* results, void* indices) {
    Layout flat = to_.flattened();
    if (op_ == HIPIFY_DNN_REDUCE_TENSOR_AMAX || op_ >= HIPIFY_DNN_REDUCE_TENSOR_NORM1)
      combine(call_, miopenTensorOpMax, 1, flat, terms, -1, flat, terms, 0, flat, results);
    else
      call_.copy(flat, terms, flat, results);
    flat.type = miopenInt32;
    if (findsIndices_) call_.fill(flat, indices, 0);
  }

  Call& call_;
  Layout from_, to_;
  Scoped<miopenReduceTensorDescriptor_t, miopenCreateReduceTensorDescriptor, miopenDestroyReduceTensorDescriptor>
      descriptor_;
  hipifyDnnReduceTensorOp_t op_ = HIPIFY_DNN_REDUCE_TENSOR_ADD;
  bool findsIndices_ = false;
};

namespace api {

inline miopenStatus_t hipifyDnnCreateReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t* how) {
  return dnn::create(how);
}

inline miopenStatus_t hipifyDnnDestroyReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t how) {
  return dnn::destroy(how);
}

inline miopenStatus_t hipifyDnnSetReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t how,
                                                         hipifyDnnReduceTensorOp_t op, hipifyDnnDataType_t computeType,
                                                         hipifyDnnNanPropagation_t nan,
                                                         hipifyDnnReduceTensorIndices_t indices,
                                                         hipifyDnnIndicesType_t indexType) {
  if (!how || op > HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS) return miopenStatusBadParm;
  *how = {op, computeType, nan, indices, indexType};
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetReduceTensorDescriptor(
    hipifyDnnReduceTensorDescriptor_t how, hipifyDnnReduceTensorOp_t* op, hipifyDnnDataType_t* computeType,
    hipifyDnnNanPropagation_t* nan, hipifyDnnReduceTensorIndices_t* indices, hipifyDnnIndicesType_t* indexType) {
  if (!how) return miopenStatusBadParm;
  give(op, how->op);
  give(computeType, how->computeType);
  give(nan, how->nan);
  give(indices, how->indices);
  give(indexType, how->indexType);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetReductionIndicesSize(miopenHandle_t handle, hipifyDnnReduceTensorDescriptor_t how,
                                                       miopenTensorDescriptor_t aDesc, miopenTensorDescriptor_t cDesc,
                                                       size_t* bytes) {
  Call call(handle);
  const Reduction reduction(call, how, call.layout(aDesc), call.layout(cDesc));
  if (call.require(bytes)) *bytes = reduction.indexBytes();
  return call.finish();
}

inline miopenStatus_t hipifyDnnGetReductionWorkspaceSize(miopenHandle_t handle, hipifyDnnReduceTensorDescriptor_t how,
                                                         miopenTensorDescriptor_t aDesc, miopenTensorDescriptor_t cDesc,
                                                         size_t* bytes) {
  Call call(handle);
  Reduction reduction(call, how, call.layout(aDesc), call.layout(cDesc));
  if (call.require(bytes)) *bytes = reduction.workspaceBytes();
  return call.finish();
}

inline miopenStatus_t hipifyDnnReduceTensor(miopenHandle_t handle, hipifyDnnReduceTensorDescriptor_t how, void* indices,
                                            size_t indexBytes, void* workspace, size_t workspaceBytes,
                                            const void* alpha, miopenTensorDescriptor_t aDesc, const void* aData,
                                            const void* beta, miopenTensorDescriptor_t cDesc, void* cData) {
  Call call(handle);
  Reduction reduction(call, how, call.layout(aDesc), call.layout(cDesc));
  reduction.run(call.scale(alpha, beta), aData, cData, {indices, indexBytes}, {workspace, workspaceBytes});
  return call.finish();
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
