// Makes descriptors, and sets and reads their attributes.
#ifndef HIPIFY_BLAS_LT_ATTRIBUTES_H
#define HIPIFY_BLAS_LT_ATTRIBUTES_H

#include <hipify/blas_lt/types.h>

#include <cstring>
#include <new>

namespace hipify {
namespace blas_lt {

using Matrix = hipifyBlasLtMatrixLayoutOpaque_t;
using Operation = hipifyBlasLtMatmulDescOpaque_t;
using Preference = hipifyBlasLtMatmulPreferenceOpaque_t;

struct Field {
  void* place;
  size_t bytes;
};

template <class Value>
Field field(Value& value) {
  return {&value, sizeof value};
}

inline Field fieldOf(Matrix& matrix, int attribute) {
  switch (attribute) {
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_TYPE: return field(matrix.type);
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_ORDER: return field(matrix.order);
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_ROWS: return field(matrix.rows);
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_COLS: return field(matrix.columns);
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_LD: return field(matrix.leading);
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_BATCH_COUNT: return field(matrix.batches);
    case HIPIFY_BLAS_LT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: return field(matrix.batchStride);
    default: return {};
  }
}

inline Field fieldOf(Operation& operation, int attribute) {
  switch (attribute) {
    case HIPIFY_BLAS_LT_MATMUL_DESC_COMPUTE_TYPE: return field(operation.computeType);
    case HIPIFY_BLAS_LT_MATMUL_DESC_SCALE_TYPE: return field(operation.scaleType);
    case HIPIFY_BLAS_LT_MATMUL_DESC_POINTER_MODE: return field(operation.pointerMode);
    case HIPIFY_BLAS_LT_MATMUL_DESC_TRANSA: return field(operation.transA);
    case HIPIFY_BLAS_LT_MATMUL_DESC_TRANSB: return field(operation.transB);
    case HIPIFY_BLAS_LT_MATMUL_DESC_TRANSC: return field(operation.transC);
    case HIPIFY_BLAS_LT_MATMUL_DESC_EPILOGUE: return field(operation.epilogue);
    case HIPIFY_BLAS_LT_MATMUL_DESC_BIAS_POINTER: return field(operation.bias);
    case HIPIFY_BLAS_LT_MATMUL_DESC_BIAS_DATA_TYPE: return field(operation.biasType);
    case HIPIFY_BLAS_LT_MATMUL_DESC_EPILOGUE_AUX_POINTER: return field(operation.aux);
    case HIPIFY_BLAS_LT_MATMUL_DESC_EPILOGUE_AUX_LD: return field(operation.auxLeading);
    case HIPIFY_BLAS_LT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: return field(operation.auxBatchStride);
    case HIPIFY_BLAS_LT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: return field(operation.auxType);
    case HIPIFY_BLAS_LT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: return field(operation.scaleOfAux);
    case HIPIFY_BLAS_LT_MATMUL_DESC_A_SCALE_POINTER: return field(operation.scaleOfA);
    case HIPIFY_BLAS_LT_MATMUL_DESC_B_SCALE_POINTER: return field(operation.scaleOfB);
    case HIPIFY_BLAS_LT_MATMUL_DESC_C_SCALE_POINTER: return field(operation.scaleOfC);
    case HIPIFY_BLAS_LT_MATMUL_DESC_D_SCALE_POINTER: return field(operation.scaleOfD);
    case HIPIFY_BLAS_LT_MATMUL_DESC_A_SCALE_MODE: return field(operation.scalingOfA);
    case HIPIFY_BLAS_LT_MATMUL_DESC_B_SCALE_MODE: return field(operation.scalingOfB);
    case HIPIFY_BLAS_LT_MATMUL_DESC_AMAX_D_POINTER: return field(operation.largestOfD);
    case HIPIFY_BLAS_LT_MATMUL_DESC_FAST_ACCUM: return field(operation.mayAccumulateFast);
    default: return {};
  }
}

inline Field fieldOf(Preference& preference, int attribute) {
  switch (attribute) {
    case HIPIFY_BLAS_LT_MATMUL_PREF_SEARCH_MODE: return field(preference.search);
    case HIPIFY_BLAS_LT_MATMUL_PREF_MAX_WORKSPACE_BYTES: return field(preference.workspaceBytes);
    case HIPIFY_BLAS_LT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: return field(preference.alignments[0]);
    case HIPIFY_BLAS_LT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: return field(preference.alignments[1]);
    case HIPIFY_BLAS_LT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: return field(preference.alignments[2]);
    case HIPIFY_BLAS_LT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: return field(preference.alignments[3]);
    default: return {};
  }
}

template <class Descriptor>
hipblasStatus_t setAttribute(Descriptor* descriptor, int attribute, const void* value, size_t bytes) {
  if (!descriptor || !value) return HIPBLAS_STATUS_INVALID_VALUE;
  const Field target = fieldOf(*descriptor, attribute);
  if (!target.place) return HIPBLAS_STATUS_NOT_SUPPORTED;
  if (bytes != target.bytes) return HIPBLAS_STATUS_INVALID_VALUE;
  std::memcpy(target.place, value, bytes);
  return HIPBLAS_STATUS_SUCCESS;
}

// With no room given, it tells how much is needed.
template <class Descriptor>
hipblasStatus_t getAttribute(Descriptor* descriptor, int attribute, void* value, size_t bytes, size_t* written) {
  if (!descriptor) return HIPBLAS_STATUS_INVALID_VALUE;
  const Field source = fieldOf(*descriptor, attribute);
  if (!source.place) return HIPBLAS_STATUS_NOT_SUPPORTED;
  if (bytes == 0 ? !written : !value || bytes != source.bytes) return HIPBLAS_STATUS_INVALID_VALUE;
  if (written) *written = source.bytes;
  if (bytes) std::memcpy(value, source.place, bytes);
  return HIPBLAS_STATUS_SUCCESS;
}

template <class Descriptor>
hipblasStatus_t initialise(Descriptor* descriptor, const Descriptor& value) {
  if (!descriptor) return HIPBLAS_STATUS_INVALID_VALUE;
  *descriptor = value;
  return HIPBLAS_STATUS_SUCCESS;
}

template <class Descriptor>
hipblasStatus_t create(Descriptor** descriptor, const Descriptor& value) {
  if (!descriptor) return HIPBLAS_STATUS_INVALID_VALUE;
  *descriptor = new (std::nothrow) Descriptor(value);
  return *descriptor ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}

template <class Descriptor>
hipblasStatus_t destroy(Descriptor* descriptor) {
  delete descriptor;
  return HIPBLAS_STATUS_SUCCESS;
}

inline Matrix makeMatrix(hipDataType type, uint64_t rows, uint64_t columns, int64_t leading) {
  Matrix matrix;
  matrix.type = type;
  matrix.rows = rows;
  matrix.columns = columns;
  matrix.leading = leading;
  return matrix;
}

inline Operation makeOperation(hipifyBlasComputeType_t computeType, hipDataType scaleType) {
  Operation operation;
  operation.computeType = computeType;
  operation.scaleType = scaleType;
  return operation;
}

}  // namespace blas_lt
}  // namespace hipify

#endif
