// cuBLASLt's functions. The including namespace defines Status and statusOf.

struct hipifyBlasLtMatmulHeuristicResult_t {
  hipblasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  Status state;
  float wavesCount;
  int reserved[4];
};

inline Status hipifyBlasLtCreate(hipifyBlasLtHandle_t* handle) { return statusOf(Handles::all().open(handle)); }
inline Status hipifyBlasLtDestroy(hipifyBlasLtHandle_t handle) { return statusOf(Handles::all().close(handle)); }
static inline size_t hipifyBlasLtGetVersion() { return HIPIFY_BLAS_VERSION; }

inline Status hipifyBlasLtMatrixLayoutCreate(Matrix** matrix, hipDataType type, uint64_t rows, uint64_t columns,
                                             int64_t leading) {
  return statusOf(blas_lt::create(matrix, makeMatrix(type, rows, columns, leading)));
}

inline Status hipifyBlasLtMatrixLayoutInit(Matrix* matrix, hipDataType type, uint64_t rows, uint64_t columns,
                                           int64_t leading) {
  return statusOf(initialise(matrix, makeMatrix(type, rows, columns, leading)));
}

inline Status hipifyBlasLtMatrixLayoutDestroy(Matrix* matrix) { return statusOf(blas_lt::destroy(matrix)); }

inline Status hipifyBlasLtMatrixLayoutSetAttribute(Matrix* matrix, hipifyBlasLtMatrixLayoutAttribute_t attribute,
                                                   const void* value, size_t bytes) {
  return statusOf(setAttribute(matrix, attribute, value, bytes));
}

inline Status hipifyBlasLtMatrixLayoutGetAttribute(Matrix* matrix, hipifyBlasLtMatrixLayoutAttribute_t attribute,
                                                   void* value, size_t bytes, size_t* written) {
  return statusOf(getAttribute(matrix, attribute, value, bytes, written));
}

inline Status hipifyBlasLtMatmulDescCreate(Operation** operation, hipifyBlasComputeType_t compute, hipDataType scale) {
  return statusOf(blas_lt::create(operation, makeOperation(compute, scale)));
}

inline Status hipifyBlasLtMatmulDescInit(Operation* operation, hipifyBlasComputeType_t compute, hipDataType scale) {
  return statusOf(initialise(operation, makeOperation(compute, scale)));
}

inline Status hipifyBlasLtMatmulDescDestroy(Operation* operation) { return statusOf(blas_lt::destroy(operation)); }

inline Status hipifyBlasLtMatmulDescSetAttribute(Operation* operation, hipifyBlasLtMatmulDescAttributes_t attribute,
                                                 const void* value, size_t bytes) {
  return statusOf(setAttribute(operation, attribute, value, bytes));
}

inline Status hipifyBlasLtMatmulDescGetAttribute(Operation* operation, hipifyBlasLtMatmulDescAttributes_t attribute,
                                                 void* value, size_t bytes, size_t* written) {
  return statusOf(getAttribute(operation, attribute, value, bytes, written));
}

inline Status hipifyBlasLtMatmulPreferenceCreate(Preference** preference) {
  return statusOf(blas_lt::create(preference, Preference()));
}

inline Status hipifyBlasLtMatmulPreferenceInit(Preference* preference) {
  return statusOf(initialise(preference, Preference()));
}

inline Status hipifyBlasLtMatmulPreferenceDestroy(Preference* preference) {
  return statusOf(blas_lt::destroy(preference));
}

inline Status hipifyBlasLtMatmulPreferenceSetAttribute(Preference* preference,
                                                       hipifyBlasLtMatmulPreferenceAttributes_t attribute,
                                                       const void* value, size_t bytes) {
  return statusOf(setAttribute(preference, attribute, value, bytes));
}

inline Status hipifyBlasLtMatmulPreferenceGetAttribute(Preference* preference,
                                                       hipifyBlasLtMatmulPreferenceAttributes_t attribute, void* value,
                                                       size_t bytes, size_t* written) {
  return statusOf(getAttribute(preference, attribute, value, bytes, written));
}

inline Status hipifyBlasLtMatmulAlgoGetHeuristic(hipifyBlasLtHandle_t handle, Operation* operation, Matrix* a,
                                                 Matrix* b, Matrix* c, Matrix* d, Preference* preference, int wanted,
                                                 hipifyBlasLtMatmulHeuristicResult_t results[], int* count) {
  if (count) *count = 0;
  Product product(handle, operation, a, b, c, d, nullptr);
  if (product.require(preference && results && count) &&
      product.support(preference->search == HIPIFY_BLAS_LT_SEARCH_BEST_FIT))
    for (const hipblasLtMatmulHeuristicResult_t& found : product.search(preference->workspaceBytes, wanted))
      results[(*count)++] = {found.algo, found.workspaceSize, statusOf(found.state), found.wavesCount, {}};
  return statusOf(product.status());
}

inline Status hipifyBlasLtMatmul(hipifyBlasLtHandle_t handle, Operation* operation, const void* alpha,
                                 const void* aData, Matrix* a, const void* bData, Matrix* b, const void* beta,
                                 const void* cData, Matrix* c, void* dData, Matrix* d,
                                 const hipblasLtMatmulAlgo_t* algorithm, void* workspace, size_t workspaceBytes,
                                 hipStream_t stream) {
  Product product(handle, operation, a, b, c || cData ? c : d, d, stream);
  product.multiply(alpha, aData, bData, beta, cData, dData, algorithm, workspace, workspaceBytes);
  return statusOf(product.status());
}
