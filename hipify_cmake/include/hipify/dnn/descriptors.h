// Tensor and filter descriptors, and what the other descriptors share.
#ifndef HIPIFY_DNN_DESCRIPTORS_H
#define HIPIFY_DNN_DESCRIPTORS_H

#include <hipify/dnn/layout.h>

#include <new>

// To MIOpen a filter is a tensor. It stays a type of its own here, since users overload on the two.
typedef struct hipifyDnnFilterStruct {
  ::hipify::dnn::Layout layout;
  hipifyDnnTensorFormat_t format = HIPIFY_DNN_TENSOR_NCHW;
}* hipifyDnnFilterDescriptor_t;

namespace hipify {
namespace dnn {

template <class Descriptor>
miopenStatus_t create(Descriptor** descriptor) {
  if (!descriptor) return miopenStatusBadParm;
  *descriptor = new (std::nothrow) Descriptor();
  return *descriptor ? miopenStatusSuccess : miopenStatusAllocFailed;
}

template <class Descriptor>
miopenStatus_t destroy(Descriptor* descriptor) {
  delete descriptor;
  return miopenStatusSuccess;
}

// Getters skip the results for which the caller has no place.
template <class Value>
void give(Value* place, Value value) {
  if (place) *place = value;
}

inline void give(std::initializer_list<int*> places, const int* values) {
  for (int* place : places) give(place, *values++);
}

inline void give(int* places, const int* values, int count, int requested) {
  for (int i = 0; places && i < count && i < requested; ++i) places[i] = values[i];
}

inline miopenStatus_t setTensor(miopenTensorDescriptor_t tensor, hipifyDnnDataType_t type,
                                hipifyDnnTensorFormat_t format, int rank, const int* dims, const int* strides) {
  Layout layout;
  const miopenStatus_t status = tensor ? makeLayout(type, format, rank, dims, strides, &layout) : miopenStatusBadParm;
  return status == miopenStatusSuccess ? writeLayout(tensor, layout) : status;
}

namespace api {

inline miopenStatus_t hipifyDnnSetTensorNdDescriptor(miopenTensorDescriptor_t tensor, hipifyDnnDataType_t type,
                                                     int rank, const int dims[], const int strides[]) {
  return strides ? setTensor(tensor, type, HIPIFY_DNN_TENSOR_NCHW, rank, dims, strides) : miopenStatusBadParm;
}

inline miopenStatus_t hipifyDnnSetTensorNdDescriptorEx(miopenTensorDescriptor_t tensor, hipifyDnnTensorFormat_t format,
                                                       hipifyDnnDataType_t type, int rank, const int dims[]) {
  return setTensor(tensor, type, format, rank, dims, nullptr);
}

inline miopenStatus_t hipifyDnnSetTensor4dDescriptor(miopenTensorDescriptor_t tensor, hipifyDnnTensorFormat_t format,
                                                     hipifyDnnDataType_t type, int n, int c, int h, int w) {
  const int dims[] = {n, c, h, w};
  return hipifyDnnSetTensorNdDescriptorEx(tensor, format, type, 4, dims);
}

inline miopenStatus_t hipifyDnnSetTensor4dDescriptorEx(miopenTensorDescriptor_t tensor, hipifyDnnDataType_t type, int n,
                                                       int c, int h, int w, int nStride, int cStride, int hStride,
                                                       int wStride) {
  const int dims[] = {n, c, h, w}, strides[] = {nStride, cStride, hStride, wStride};
  return hipifyDnnSetTensorNdDescriptor(tensor, type, 4, dims, strides);
}

inline miopenStatus_t hipifyDnnGetTensorNdDescriptor(miopenTensorDescriptor_t tensor, int requested,
                                                     hipifyDnnDataType_t* type, int* rank, int dims[], int strides[]) {
  Layout layout;
  const miopenStatus_t status = requested > 0 ? readLayout(tensor, &layout) : miopenStatusBadParm;
  if (status != miopenStatusSuccess) return status;
  give(type, typeOf(layout.type)->cudnn);
  give(rank, layout.rank);
  give(dims, layout.dims, layout.rank, requested);
  give(strides, layout.strides, layout.rank, requested);
  return status;
}

inline miopenStatus_t hipifyDnnGetTensor4dDescriptor(miopenTensorDescriptor_t tensor, hipifyDnnDataType_t* type, int* n,
                                                     int* c, int* h, int* w, int* nStride, int* cStride, int* hStride,
                                                     int* wStride) {
  int dims[] = {1, 1, 1, 1}, strides[] = {1, 1, 1, 1};
  const miopenStatus_t status = hipifyDnnGetTensorNdDescriptor(tensor, 4, type, nullptr, dims, strides);
  if (status != miopenStatusSuccess) return status;
  give({n, c, h, w}, dims);
  give({nStride, cStride, hStride, wStride}, strides);
  return status;
}

inline miopenStatus_t hipifyDnnGetTensorSizeInBytes(miopenTensorDescriptor_t tensor, size_t* bytes) {
  Layout layout;
  const miopenStatus_t status = bytes ? readLayout(tensor, &layout) : miopenStatusBadParm;
  if (status == miopenStatusSuccess) *bytes = layout.bytes();
  return status;
}

// cuDNN takes null here, and MIOpen does not.
inline miopenStatus_t hipifyDnnDestroyTensorDescriptor(miopenTensorDescriptor_t tensor) {
  return tensor ? miopenDestroyTensorDescriptor(tensor) : miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnCreateFilterDescriptor(hipifyDnnFilterDescriptor_t* filter) {
  return dnn::create(filter);
}

inline miopenStatus_t hipifyDnnDestroyFilterDescriptor(hipifyDnnFilterDescriptor_t filter) {
  return dnn::destroy(filter);
}

inline miopenStatus_t hipifyDnnSetFilterNdDescriptor(hipifyDnnFilterDescriptor_t filter, hipifyDnnDataType_t type,
                                                     hipifyDnnTensorFormat_t format, int rank, const int dims[]) {
  if (!filter) return miopenStatusBadParm;
  const miopenStatus_t status = makeLayout(type, format, rank, dims, nullptr, &filter->layout);
  if (status == miopenStatusSuccess) filter->format = format;
  return status;
}

inline miopenStatus_t hipifyDnnSetFilter4dDescriptor(hipifyDnnFilterDescriptor_t filter, hipifyDnnDataType_t type,
                                                     hipifyDnnTensorFormat_t format, int k, int c, int h, int w) {
  const int dims[] = {k, c, h, w};
  return hipifyDnnSetFilterNdDescriptor(filter, type, format, 4, dims);
}

inline miopenStatus_t hipifyDnnGetFilterNdDescriptor(hipifyDnnFilterDescriptor_t filter, int requested,
                                                     hipifyDnnDataType_t* type, hipifyDnnTensorFormat_t* format,
                                                     int* rank, int dims[]) {
  if (!filter || requested < 0) return miopenStatusBadParm;
  give(type, typeOf(filter->layout.type)->cudnn);
  give(format, filter->format);
  give(rank, filter->layout.rank);
  give(dims, filter->layout.dims, filter->layout.rank, requested);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetFilter4dDescriptor(hipifyDnnFilterDescriptor_t filter, hipifyDnnDataType_t* type,
                                                     hipifyDnnTensorFormat_t* format, int* k, int* c, int* h, int* w) {
  if (filter) give({k, c, h, w}, filter->layout.dims);
  return hipifyDnnGetFilterNdDescriptor(filter, 0, type, format, nullptr, nullptr);
}

inline miopenStatus_t hipifyDnnGetFilterSizeInBytes(hipifyDnnFilterDescriptor_t filter, size_t* bytes) {
  if (!filter || !bytes || filter->layout.rank == 0) return miopenStatusBadParm;
  *bytes = filter->layout.bytes();
  return miopenStatusSuccess;
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

// The adapters are global only through this, so that inside them a name such as Layout is ours, never the user's.
using namespace ::hipify::dnn::api;

#endif
