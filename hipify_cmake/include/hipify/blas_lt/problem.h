// A matrix product as cuBLASLt describes it, checked and brought into the form that hipBLASLt computes.
#ifndef HIPIFY_BLAS_LT_PROBLEM_H
#define HIPIFY_BLAS_LT_PROBLEM_H

#include <hipify/blas_lt/attributes.h>

#include <initializer_list>
#include <utility>

namespace hipify {
namespace blas_lt {

struct Problem {
  Operation operation;
  Matrix a, b, c, d;

  // hipBLASLt compares no shapes.
  bool isValid() const {
    for (int32_t trans : {operation.transA, operation.transB})
      if (trans < HIPBLAS_OP_N || trans > HIPBLAS_OP_C) return false;
    for (const Matrix* matrix : {&a, &b, &c, &d}) {
      const uint64_t line = matrix->order == HIPIFY_BLAS_LT_ORDER_ROW ? matrix->columns : matrix->rows;
      if (matrix->leading < static_cast<int64_t>(line) || matrix->batches < 1) return false;
      if (matrix->batches != d.batches && matrix->batches != 1) return false;
    }
    const Shape left = shapeOf(a, operation.transA), right = shapeOf(b, operation.transB);
    const Shape result = shapeOf(d, HIPBLAS_OP_N);
    return left.second == right.first && result == Shape(left.first, right.second) &&
           result == shapeOf(c, operation.transC);
  }

  bool isSupported() const {
    for (const Matrix* matrix : {&a, &b, &c, &d})
      if (matrix->order != HIPIFY_BLAS_LT_ORDER_COL && matrix->order != HIPIFY_BLAS_LT_ORDER_ROW) return false;
    hipDataType scalar;
    if (!hipifyBlasScalarType(operation.computeType, hipDataType(d.type), &scalar)) return false;
    if (operation.scaleType != scalar || scalar == HIP_C_32F || scalar == HIP_C_64F) return false;
    if (operation.transC != HIPBLAS_OP_N || c.order != d.order || !hasEpilogue()) return false;
    // hipBLASLt scales A and B in the same way. Scales for blocks are not adapted.
    if (operation.scalingOfA != operation.scalingOfB) return false;
    if (operation.scalingOfA != HIPIFY_BLAS_LT_MATMUL_MATRIX_SCALE_SCALAR_32F &&
        operation.scalingOfA != HIPIFY_BLAS_LT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F)
      return false;
    // hipBLASLt takes alpha for a vector in every other pointer mode, and beta is always the host's.
    const bool scalesRows = operation.pointerMode == HIPIFY_BLAS_LT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;
    if (operation.pointerMode != HIPIFY_BLAS_LT_POINTER_MODE_HOST && (!scalesRows || hasHalfFactors())) return false;
    // Vectors run along the rows of the result, which are its columns once it is transposed.
    return !isTransposed() || (!scalesRows && isElementWise());
  }

  bool isTransposed() const { return d.order == HIPIFY_BLAS_LT_ORDER_ROW; }
  bool hasHalfFactors() const { return operation.scaleType == HIP_R_16F; }

  // The same memory as matrices in column order. A result in row order is computed as D' = B' A'.
  Problem inColumnOrder() const {
    Problem result = *this;
    result.operation.transA = transposesIn(a, operation.transA) ? HIPBLAS_OP_T : HIPBLAS_OP_N;
    result.operation.transB = transposesIn(b, operation.transB) ? HIPBLAS_OP_T : HIPBLAS_OP_N;
    for (Matrix* matrix : {&result.a, &result.b, &result.c, &result.d}) {
      if (matrix->order == HIPIFY_BLAS_LT_ORDER_ROW) std::swap(matrix->rows, matrix->columns);
      if (matrix->batches == 1) matrix->batchStride = 0;
      matrix->order = HIPIFY_BLAS_LT_ORDER_COL;
      matrix->batches = d.batches;
    }
    if (isTransposed()) {
      std::swap(result.a, result.b);
      std::swap(result.operation.transA, result.operation.transB);
      std::swap(result.operation.scaleOfA, result.operation.scaleOfB);
    }
    return result;
  }

  // What cuBLASLt takes where the program names none.
  int32_t biasType() const {
    if (operation.biasType != -1) return operation.biasType;
    if (a.type == HIP_R_8F_E4M3 || a.type == HIP_R_8F_E5M2) return c.type == HIP_R_16F ? HIP_R_16F : HIP_R_16BF;
    return a.type == HIP_R_8I ? operation.scaleType : static_cast<int32_t>(d.type);
  }

 private:
  using Shape = std::pair<uint64_t, uint64_t>;

  static Shape shapeOf(const Matrix& matrix, int32_t trans) {
    return trans == HIPBLAS_OP_N ? Shape(matrix.rows, matrix.columns) : Shape(matrix.columns, matrix.rows);
  }

  bool transposesIn(const Matrix& matrix, int32_t trans) const {
    return (trans != HIPBLAS_OP_N) != (matrix.order != d.order);
  }

  bool isElementWise() const {
    return operation.epilogue == HIPIFY_BLAS_LT_EPILOGUE_DEFAULT ||
           operation.epilogue == HIPIFY_BLAS_LT_EPILOGUE_RELU || operation.epilogue == HIPIFY_BLAS_LT_EPILOGUE_GELU;
  }

  // These have the same number and meaning in both libraries. ReLU's auxiliary matrix is a mask of bits in
  // cuBLASLt, and holds values in hipBLASLt.
  bool hasEpilogue() const {
    switch (operation.epilogue) {
      case HIPBLASLT_EPILOGUE_BIAS:
      case HIPBLASLT_EPILOGUE_RELU_BIAS:
      case HIPBLASLT_EPILOGUE_GELU_BIAS:
      case HIPBLASLT_EPILOGUE_GELU_AUX:
      case HIPBLASLT_EPILOGUE_GELU_AUX_BIAS:
      case HIPBLASLT_EPILOGUE_DGELU:
      case HIPBLASLT_EPILOGUE_DGELU_BGRAD:
      case HIPBLASLT_EPILOGUE_BGRADA:
      case HIPBLASLT_EPILOGUE_BGRADB: return true;
      default: return isElementWise();
    }
  }
};

}  // namespace blas_lt
}  // namespace hipify

#endif
