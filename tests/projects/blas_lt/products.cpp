// Matrix products through cuBLASLt, each compared with its definition. The stand-in computes in host memory.
#include <cublasLt.h>

#include <cstdio>
#include <vector>

namespace {
const int m = 2, n = 3, k = 4, leading = 5, stride = 30;
const cublasLtOrder_t columns = CUBLASLT_ORDER_COL, rows = CUBLASLT_ORDER_ROW;
cublasLtHandle_t handle;

void show(const char* what, cublasStatus_t status) { std::printf("%s: %s\n", what, cublasLtGetStatusName(status)); }

struct Matrix {
  Matrix(int height, int width, cublasLtOrder_t order, bool transposed = false)
      : data(2 * stride), isByRow((order == rows) != transposed) {
    cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, transposed ? width : height, transposed ? height : width, leading);
    set(CUBLASLT_MATRIX_LAYOUT_ORDER, order);
    for (size_t i = 0; i < data.size(); ++i) data[i] = int(i * 7 + height) % 11 - 5;
  }
  ~Matrix() { cublasLtMatrixLayoutDestroy(layout); }
  template <class Value>
  void set(cublasLtMatrixLayoutAttribute_t attribute, Value value) {
    cublasLtMatrixLayoutSetAttribute(layout, attribute, &value, sizeof value);
  }
  float at(int batch, int i, int j) const {
    return data[batch * stride + (isByRow ? i * leading + j : j * leading + i)];
  }

  cublasLtMatrixLayout_t layout;
  std::vector<float> data;
  bool isByRow;
};

struct Product {
  explicit Product(cublasLtOrder_t ofA = columns, cublasLtOrder_t ofB = columns, cublasLtOrder_t ofD = columns,
                   bool transA = false, bool transB = false)
      : a(m, k, ofA, transA), b(k, n, ofB, transB), c(m, n, ofD), d(m, n, ofD) {
    cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F_FAST_16BF, CUDA_R_32F);
    set(CUBLASLT_MATMUL_DESC_TRANSA, transA ? CUBLAS_OP_T : CUBLAS_OP_N);
    set(CUBLASLT_MATMUL_DESC_TRANSB, transB ? CUBLAS_OP_T : CUBLAS_OP_N);
  }
  ~Product() { cublasLtMatmulDescDestroy(operation); }
  template <class Value>
  Product& set(cublasLtMatmulDescAttributes_t attribute, Value value) {
    cublasLtMatmulDescSetAttribute(operation, attribute, &value, sizeof value);
    return *this;
  }
  cublasStatus_t run(const void* first, const void* second, const cublasLtMatmulAlgo_t* algorithm = nullptr) {
    return cublasLtMatmul(handle, operation, first, a.data.data(), a.layout, b.data.data(), b.layout, second,
                          hasC ? c.data.data() : nullptr, c.layout, d.data.data(), d.layout, algorithm, nullptr, 0,
                          stream);
  }
  cublasStatus_t run() { return run(&alpha, &beta); }
  bool isRight(int batch = 0) const {
    for (int i = 0; i < m; ++i)
      for (int j = 0; j < n; ++j) {
        float sum = 0;
        for (int l = 0; l < k; ++l) sum += a.at(0, i, l) * b.at(batch, l, j);
        if (d.at(batch, i, j) != alpha * sum + beta * c.at(batch, i, j) + bias[i]) return false;
      }
    return true;
  }
  void check(const char* what, cublasStatus_t status, int batch = 0) const {
    std::printf("%s: %s, %s\n", what, cublasLtGetStatusString(status), isRight(batch) ? "right" : "wrong");
  }

  Matrix a, b, c, d;
  cublasLtMatmulDesc_t operation;
  float alpha = 2, beta = -0.5, bias[m] = {};
  bool hasC = true;
  cudaStream_t stream = nullptr;
};

void results() {
  int right = 0;
  for (int form = 0; form < 32; ++form) {
    const auto order = [=](int bit) { return form & bit ? rows : columns; };
    Product product(order(1), order(2), order(4), form & 8, form & 16);
    right += product.run() == CUBLAS_STATUS_SUCCESS && product.isRight();
  }
  std::printf("orders and transposes: %d of 32\n", right);

  Product batched, biased, halves, alone;
  for (Matrix* matrix : {&batched.a, &batched.b, &batched.c, &batched.d}) {
    matrix->set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, matrix == &batched.a ? 1 : 2);
    matrix->set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, int64_t(stride));
  }
  batched.check("one A for a batch", batched.run(), 1);
  biased.bias[1] = 9;
  biased.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS).set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, biased.bias);
  biased.check("bias", biased.run());
  const float kept[m * n] = {7};
  biased.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_GELU_AUX_BIAS);
  biased.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, kept).set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(m));
  show("GELU", biased.run());
  const __half factors[] = {__float2half(halves.alpha), __float2half(halves.beta)};
  halves.set(CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, CUBLAS_COMPUTE_16F).set(CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_16F);
  halves.check("factors as halves", halves.run(&factors[0], &factors[1]));
  alone.hasC = false;
  show("no C, and a beta", alone.run());
  alone.beta = 0;
  alone.check("no C", alone.run());
}

void search() {
  Product product;
  cublasLtMatmulPreference_t preference;
  cublasLtMatmulPreferenceCreate(&preference);
  const uint64_t bytes = 4096;
  cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes, sizeof bytes);
  cublasLtMatmulHeuristicResult_t found[3];
  int count;
  const auto find = [&] {
    return cublasLtMatmulAlgoGetHeuristic(handle, product.operation, product.a.layout, product.b.layout,
                                          product.c.layout, product.d.layout, preference, 3, found, &count);
  };
  find();
  std::printf("found %d, with %zu bytes: %s\n", count, found[0].workspaceSize, cublasLtGetStatusName(found[0].state));
  product.check("its algorithm", product.run(&product.alpha, &product.beta, &found[0].algo));
  product.a.set(CUBLASLT_MATRIX_LAYOUT_TYPE, CUDA_R_64F);
  show("no kernel", find());
  cublasLtMatmulPreferenceDestroy(preference);
}

void refusals() {
  // The library must take each attribute that is passed on.
  Product scaled;
  for (auto pointer : {CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER,
                       CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, CUBLASLT_MATMUL_DESC_D_SCALE_POINTER,
                       CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER})
    scaled.set(pointer, &scaled.alpha);
  scaled.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST);
  scaled.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, int64_t(8));
  scaled.set(CUBLASLT_MATMUL_DESC_A_SCALE_MODE, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  show("a vector of scales for A alone", scaled.run());
  scaled.set(CUBLASLT_MATMUL_DESC_B_SCALE_MODE, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
  show("scales", scaled.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, CUDA_R_16F).run());
  show("factors on the GPU", Product().set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE).run());
  show("ReLU's mask", Product().set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU_AUX).run());
  show("a bias in row order",
       Product(rows, rows, rows).set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS).run());
  show("tiles", Product(CUBLASLT_ORDER_COL32).run());
  show("another scale type", Product().set(CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_16F).run());
  show("shapes that do not fit", Product().set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T).run());
}

void descriptorsOnTheStack() {
  cublasLtMatrixLayoutOpaque_t layout;
  cublasLtMatmulDescOpaque_t operation;
  cublasLtMatmulPreferenceOpaque_t preference;
  cublasLtMatrixLayoutInit(&layout, CUDA_R_16BF, 7, 8, 9);
  cublasLtMatmulDescInit(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F);
  cublasLtMatmulPreferenceInit(&preference);
  uint64_t width;
  cublasOperation_t trans;
  size_t bytes;
  cublasLtMatrixLayoutGetAttribute(&layout, CUBLASLT_MATRIX_LAYOUT_COLS, &width, sizeof width, nullptr);
  cublasLtMatmulDescGetAttribute(&operation, CUBLASLT_MATMUL_DESC_TRANSB, &trans, sizeof trans, nullptr);
  cublasLtMatmulPreferenceGetAttribute(&preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, nullptr, 0, &bytes);
  std::printf("%d columns, untransposed: %d, %zu bytes\n", int(width), trans == CUBLAS_OP_N, bytes);
  show("a value of another size", cublasLtMatrixLayoutSetAttribute(&layout, CUBLASLT_MATRIX_LAYOUT_LD, &width, 4));
}

void streams() {
  Product product;
  // The stand-in takes the last one to be in a capture.
  for (long stream : {0x100, 0x200, 0x100, 0x300}) {
    product.stream = cudaStream_t(stream);
    product.check("a stream", product.run());
  }
}
}  // namespace

int main() {
  std::printf("version %zu for CUDA %zu\n", cublasLtGetVersion(), cublasLtGetCudartVersion());
  show("no handle", Product().run());
  handle = reinterpret_cast<cublasLtHandle_t>(0x40);
  show("a cuBLAS handle", Product().run());
  cublasLtCreate(&handle);
  results();
  search();
  refusals();
  descriptorsOnTheStack();
  streams();
  cublasLtDestroy(handle);
}
