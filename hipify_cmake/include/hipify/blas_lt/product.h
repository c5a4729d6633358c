// One search or matrix product on hipBLASLt. The first failure sticks, and later steps do nothing.
#ifndef HIPIFY_BLAS_LT_PRODUCT_H
#define HIPIFY_BLAS_LT_PRODUCT_H

#include <hipify/blas_lt/handles.h>
#include <hipify/blas_lt/problem.h>

#include <vector>

namespace hipify {
namespace blas_lt {

class Product {
 public:
  Product(hipifyBlasLtHandle_t handle, const Operation* operation, const Matrix* a, const Matrix* b, const Matrix* c,
          const Matrix* d, hipStream_t stream)
      : stream_(stream) {
    if (!handle) absorb(HIPBLAS_STATUS_NOT_INITIALIZED);
    if (!require(operation && a && b && c && d)) return;
    given_ = {*operation, *a, *b, *c, *d};
    if (!require(given_.isValid()) || !support(given_.isSupported())) return;
    if (absorb(Handles::all().find(stream, &handle_))) describe(given_.inColumnOrder());
  }
  Product(const Product&) = delete;
  ~Product() {
    if (preference_) hipblasLtMatmulPreferenceDestroy(preference_);
    if (operation_) hipblasLtMatmulDescDestroy(operation_);
    for (hipblasLtMatrixLayout_t layout : {a_, b_, c_, d_})
      if (layout) hipblasLtMatrixLayoutDestroy(layout);
  }

  hipblasStatus_t status() const { return status_; }
  bool require(bool valid) { return absorb(valid ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE); }
  bool support(bool possible) { return absorb(possible ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED); }

  // The best algorithms, and none after a failure.
  std::vector<hipblasLtMatmulHeuristicResult_t> search(uint64_t workspaceBytes, int wanted) {
    if (!require(wanted > 0)) return {};
    std::vector<hipblasLtMatmulHeuristicResult_t> results(wanted);
    int found = 0;
    run(hipblasLtMatmulPreferenceCreate, &preference_);
    run(hipblasLtMatmulPreferenceSetAttribute, preference_, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &workspaceBytes,
        sizeof workspaceBytes);
    run(hipblasLtMatmulAlgoGetHeuristic, handle_.get(), operation_, a_, b_, c_, d_, preference_, wanted, results.data(),
        &found);
    results.resize(support(found > 0) ? found : 0);
    return results;
  }

  void multiply(const void* alpha, const void* a, const void* b, const void* beta, const void* c, void* d,
                const hipblasLtMatmulAlgo_t* algorithm, void* workspace, size_t workspaceBytes) {
    if (!require(alpha && beta && d && (c || isZero(beta)))) return;
    std::vector<hipblasLtMatmulHeuristicResult_t> best;
    if (!algorithm) best = search(workspace ? workspaceBytes : 0, 1);
    if (!best.empty()) algorithm = &best[0].algo;
    float factors[2];
    if (given_.hasHalfFactors()) {
      factors[0] = __half2float(*static_cast<const __half*>(alpha));
      factors[1] = __half2float(*static_cast<const __half*>(beta));
      alpha = &factors[0];
      beta = &factors[1];
    }
    if (given_.isTransposed()) std::swap(a, b);
    // hipBLASLt wants a C even where it is not read.
    run(hipblasLtMatmul, handle_.get(), operation_, alpha, a, a_, b, b_, beta, c ? c : d, c ? c_ : d_, d, d_, algorithm,
        workspace, workspaceBytes, stream_);
  }

 private:
  bool absorb(hipblasStatus_t status) {
    if (status_ == HIPBLAS_STATUS_SUCCESS) status_ = status;
    return status_ == HIPBLAS_STATUS_SUCCESS;
  }

  template <class Function, class... Arguments>
  void run(Function function, Arguments... arguments) {
    if (status_ == HIPBLAS_STATUS_SUCCESS) absorb(function(arguments...));
  }

  bool isZero(const void* factor) const {
    switch (given_.operation.scaleType) {
      case HIP_R_16F: return __half2float(*static_cast<const __half*>(factor)) == 0;
      case HIP_R_64F: return *static_cast<const double*>(factor) == 0;
      case HIP_R_32I: return *static_cast<const int32_t*>(factor) == 0;
      default: return *static_cast<const float*>(factor) == 0;
    }
  }

  template <class Value>
  void set(hipblasLtMatmulDescAttributes_t attribute, Value value) {
    run(hipblasLtMatmulDescSetAttribute, operation_, attribute, &value, sizeof value);
  }

  // hipBLASLt takes any setting of a scale as a request for a kernel that scales.
  template <class Value>
  void setIfGiven(hipblasLtMatmulDescAttributes_t attribute, Value value) {
    if (value) set(attribute, value);
  }

  void describe(const Matrix& matrix, hipblasLtMatrixLayout_t* layout) {
    run(hipblasLtMatrixLayoutCreate, layout, hipDataType(matrix.type), matrix.rows, matrix.columns, matrix.leading);
    run(hipblasLtMatrixLayoutSetAttribute, *layout, HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &matrix.batches,
        sizeof matrix.batches);
    run(hipblasLtMatrixLayoutSetAttribute, *layout, HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &matrix.batchStride,
        sizeof matrix.batchStride);
  }

  void describe(const Problem& problem) {
    const Operation& given = problem.operation;
    // The fast compute types only permit less precision, and halves are summed as float.
    const hipDataType scalar = problem.hasHalfFactors() ? HIP_R_32F : hipDataType(given.scaleType);
    const hipblasComputeType_t compute = scalar == HIP_R_64F   ? HIPBLAS_COMPUTE_64F
                                         : scalar == HIP_R_32I ? HIPBLAS_COMPUTE_32I
                                                               : HIPBLAS_COMPUTE_32F;
    run(hipblasLtMatmulDescCreate, &operation_, compute, scalar);
    set(HIPBLASLT_MATMUL_DESC_TRANSA, given.transA);
    set(HIPBLASLT_MATMUL_DESC_TRANSB, given.transB);
    set(HIPBLASLT_MATMUL_DESC_EPILOGUE, given.epilogue);
    set(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, problem.biasType());
    if (given.auxType != -1) set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, given.auxType);
    setIfGiven(HIPBLASLT_MATMUL_DESC_POINTER_MODE, given.pointerMode);
    setIfGiven(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, given.bias);
    setIfGiven(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, given.aux);
    setIfGiven(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, given.auxLeading);
    setIfGiven(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, given.auxBatchStride);
    setIfGiven(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, given.scaleOfAux);
    setIfGiven(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, given.scaleOfA);
    setIfGiven(HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, given.scaleOfB);
    setIfGiven(HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, given.scalingOfA);
    setIfGiven(HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, given.scalingOfB);
    setIfGiven(HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, given.scaleOfC);
    setIfGiven(HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, given.scaleOfD);
    setIfGiven(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, given.largestOfD);
    describe(problem.a, &a_);
    describe(problem.b, &b_);
    describe(problem.c, &c_);
    describe(problem.d, &d_);
  }

  hipblasStatus_t status_ = HIPBLAS_STATUS_SUCCESS;
  hipStream_t stream_;
  Problem given_;
  SharedHandle handle_;
  hipblasLtMatmulDesc_t operation_ = nullptr;
  hipblasLtMatmulPreference_t preference_ = nullptr;
  hipblasLtMatrixLayout_t a_ = nullptr, b_ = nullptr, c_ = nullptr, d_ = nullptr;
};

}  // namespace blas_lt
}  // namespace hipify

#endif
