// Calls each hand-written adapter with arguments that can be told apart. Nothing reads through the pointers.
#include <cublasXt.h>
#include <cublas_v2.h>

#include <cstdio>
#include <initializer_list>

// Declared after the include, and found through a using-directive: rocBLAS's own name must not compete.
namespace traits {
constexpr bool is_complex(cudaDataType type) { return type == CUDA_C_32F; }
}
using namespace traits;
static_assert(is_complex(CUDA_C_32F), "");

struct At {
  long address;
  template <class Element>
  operator Element*() const {
    return reinterpret_cast<Element*>(address);
  }
};

static const cublasHandle_t handle = At{99};
static const At alpha{100}, a{200}, b{300}, beta{400}, c{500};
static const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;
static const cublasGemmAlgo_t any = CUBLAS_GEMM_DEFAULT;

static void show(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) std::puts(cublasGetStatusName(status));
}

template <class Compute>
static void gemm(cudaDataType input, cudaDataType output, Compute compute, cublasGemmAlgo_t algo = any) {
  show(cublasGemmEx(handle, N, T, 1, 2, 3, alpha, a, input, 4, b, input, 5, beta, c, output, 6, compute, algo));
}

static void gemms() {
  std::puts("# types");
  gemm(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
  gemm(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F_PEDANTIC);
  gemm(CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_ALGO3_TENSOR_OP);
  gemm(CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F);
  gemm(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32);
  gemm(CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F);
  gemm(CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F_FAST_16F);
  gemm(CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F_PEDANTIC);
  gemm(CUDA_R_16F, CUDA_R_16F, CUDA_R_32F);
  gemm(CUDA_R_4I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
  gemm(CUDA_R_32F, CUDA_R_32F, CUDA_R_8U);

  std::puts("# forms");
  const cudaDataType in = CUDA_R_16F, out = CUDA_R_32F;
  show(cublasGemmBatchedEx(handle, N, T, 1, 2, 3, alpha, a, in, 4, b, in, 5, beta, c, out, 6, 7, CUBLAS_COMPUTE_32F,
                           any));
  show(cublasGemmStridedBatchedEx(handle, N, T, 1, 2, 3, alpha, a, in, 4, 40, b, in, 5, 50, beta, c, out, 6, 60, 7, out,
                                  any));
  show(cublasSgemmEx(handle, N, T, 1, 2, 3, alpha, a, in, 4, b, in, 5, beta, c, in, 6));
  show(cublasCgemmEx(handle, N, T, 1, 2, 3, alpha, a, CUDA_C_32F, 4, b, CUDA_C_32F, 5, beta, c, CUDA_C_32F, 6));
  show(cublasCgemmEx(handle, N, T, 1, 2, 3, alpha, a, out, 4, b, out, 5, beta, c, out, 6));

  std::puts("# groups");
  const cublasOperation_t transa[] = {N, T}, transb[] = {T, N};
  const int m[] = {1, 11}, n[] = {2, 12}, k[] = {3, 13}, lda[] = {4, 14}, ldb[] = {5, 15}, ldc[] = {6, 16},
            sizes[] = {2, 3};
  show(cublasSgemmGroupedBatched(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 2, sizes));
  show(cublasDgemmGroupedBatched(handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 2, sizes));
}

static void vectors() {
  std::puts("# vectors");
  const cudaDataType h = CUDA_R_16F, s = CUDA_R_32F, d = CUDA_R_64F, z = CUDA_C_64F;
  show(cublasAxpyEx(handle, 1, alpha, s, a, h, 2, b, d, 3, z));
  show(cublasDotEx(handle, 1, a, s, 2, b, h, 3, c, d, z));
  show(cublasDotcEx(handle, 1, a, s, 2, b, h, 3, c, d, z));
  show(cublasNrm2Ex(handle, 1, a, z, 2, c, s, z));
  show(cublasRotEx(handle, 1, a, s, 2, b, h, 3, alpha, beta, d, z));
  show(cublasScalEx(handle, 1, alpha, s, a, h, 2, d));
  show(cublasScalEx(handle, 1, alpha, s, a, CUDA_R_64I, 2, d));
}

static void triangular() {
  std::puts("# trmm");
  const auto left = CUBLAS_SIDE_LEFT;
  const auto lower = CUBLAS_FILL_MODE_LOWER;
  const auto unit = CUBLAS_DIAG_UNIT;
  show(cublasStrmm(handle, left, lower, T, unit, 2, 3, alpha, a, 4, b, 5, c, 6));
  show(cublasDtrmm(handle, left, lower, T, unit, 2, 3, alpha, a, 4, b, 5, b, 5));
  show(cublasCtrmm(handle, left, lower, T, unit, 2, 3, alpha, a, 4, b, 5, c, 6));
  show(cublasZtrmm(handle, left, lower, T, unit, 2, 3, alpha, a, 4, b, 5, c, 6));
}

static void mathModes() {
  std::puts("# math modes");
  const auto strict = cublasMath_t(CUBLAS_TF32_TENSOR_OP_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
  for (cublasMath_t mode : {CUBLAS_PEDANTIC_MATH, CUBLAS_TENSOR_OP_MATH, cublasMath_t(7), strict}) {
    show(cublasSetMathMode(handle, mode));
    show(cublasGetMathMode(handle, &mode));
    std::printf("mode %d\n", mode);
  }
  gemm(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_PEDANTIC);
}

static void xt() {
  std::puts("# xt");
  cublasXtHandle_t xt;
  int devices[] = {2, 1, 4}, block = 0;
  show(cublasXtCreate(&xt));
  show(cublasXtSgemm(xt, N, T, 1, 2, 3, alpha, a, 4, b, 5, beta, c, 6));
  show(cublasXtDeviceSelect(xt, 3, devices));
  show(cublasXtDeviceSelect(xt, 2, devices));
  show(cublasXtSetBlockDim(xt, 64));
  show(cublasXtGetBlockDim(xt, &block));
  std::printf("block %d\n", block);
  show(cublasXtDgemm(xt, N, T, 7, 2, 3, alpha, a, 4, b, 5, beta, c, 7));
  show(cublasXtSgemm(xt, N, T, 1, 2, 3, alpha, a, 4, b, 5, beta, c, 6));
  show(cublasXtZgemm(xt, T, N, 1, 2, 3, alpha, a, 4, b, 5, beta, c, 6));
  show(cublasXtCgemm(xt, N, N, 1, 2, 0, alpha, a, 4, b, 5, beta, c, 6));
  show(cublasXtDestroy(xt));
}

// ROCm 5 has none of these.
#if __has_include(<hipblas-common/hipblas-common.h>)
static void wide() {
  std::puts("# 64-bit sizes");
  const cudaDataType h = CUDA_R_16F, s = CUDA_R_32F, d = CUDA_R_64F, z = CUDA_C_64F;
  show(cublasGemmEx_64(handle, N, T, 1, 2, 3, alpha, a, h, 4, b, h, 5, beta, c, s, 6, CUBLAS_COMPUTE_32F, any));
  show(cublasGemmBatchedEx_64(handle, N, T, 1, 2, 3, alpha, a, h, 4, b, h, 5, beta, c, s, 6, 7, CUBLAS_COMPUTE_32F,
                              any));
  show(cublasGemmStridedBatchedEx_64(handle, N, T, 1, 2, 3, alpha, a, h, 4, 40, b, h, 5, 50, beta, c, s, 6, 60, 7,
                                     CUBLAS_COMPUTE_32F, any));
  show(cublasSgemmEx_64(handle, N, T, 1, 2, 3, alpha, a, h, 4, b, h, 5, beta, c, h, 6));
  show(cublasCgemmEx_64(handle, N, T, 1, 2, 3, alpha, a, CUDA_C_32F, 4, b, CUDA_C_32F, 5, beta, c, CUDA_C_32F, 6));
  show(cublasAxpyEx_64(handle, 1, alpha, s, a, h, 2, b, d, 3, z));
  show(cublasDotEx_64(handle, 1, a, s, 2, b, h, 3, c, d, z));
  show(cublasDotcEx_64(handle, 1, a, s, 2, b, h, 3, c, d, z));
  show(cublasNrm2Ex_64(handle, 1, a, z, 2, c, s, z));
  show(cublasRotEx_64(handle, 1, a, s, 2, b, h, 3, alpha, beta, d, z));
  show(cublasScalEx_64(handle, 1, alpha, s, a, h, 2, d));
}
#else
static void wide() {}
#endif

int main() {
  gemms();
  vectors();
  xt();
  triangular();
  mathModes();
  wide();
}
