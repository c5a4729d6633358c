// cuBLAS calls that need no GPU. queries.txt is what this prints on NVIDIA's cuBLAS 12.4.
#include <cublas_v2.h>

#include <cstdio>
#include <initializer_list>

static void show(const char* what, cublasStatus_t status) {
  std::printf("%s: %s\n", what, cublasGetStatusName(status));
}

int main() {
  int version = 0, major = 0, minor = 0;
  show("version", cublasGetVersion(nullptr, &version));
  show("version into nothing", cublasGetVersion(nullptr, nullptr));
  show("major", cublasGetProperty(MAJOR_VERSION, &major));
  show("minor", cublasGetProperty(MINOR_VERSION, &minor));
  std::printf("%d %d %d %d %zu\n", version / 100, CUBLAS_VERSION / 100, major, minor, cublasGetCudartVersion() / 1000);
  for (cublasStatus_t status :
       {CUBLAS_STATUS_SUCCESS, CUBLAS_STATUS_NOT_INITIALIZED, CUBLAS_STATUS_ALLOC_FAILED, CUBLAS_STATUS_INVALID_VALUE,
        CUBLAS_STATUS_ARCH_MISMATCH, CUBLAS_STATUS_MAPPING_ERROR, CUBLAS_STATUS_EXECUTION_FAILED,
        CUBLAS_STATUS_INTERNAL_ERROR, CUBLAS_STATUS_NOT_SUPPORTED, CUBLAS_STATUS_LICENSE_ERROR})
    show("status", status);
  std::puts(cublasGetStatusString(CUBLAS_STATUS_SUCCESS));

  cublasMath_t math;
  float x = 0;
  show("set a stream without a handle", cublasSetStream(nullptr, nullptr));
  show("set a math mode without a handle", cublasSetMathMode(nullptr, CUBLAS_TF32_TENSOR_OP_MATH));
  show("get a math mode without a handle", cublasGetMathMode(nullptr, &math));
  show("set a workspace without a handle", cublasSetWorkspace(nullptr, nullptr, 0));
  show("scale without a handle", cublasSscal(nullptr, 1, &x, &x, 1));
  show("copy with a bad stride", cublasSetVector(1, 4, &x, -1, &x, 1));
  std::printf("%d %d %d\n", CUBLAS_GEMM_DEFAULT, CUBLAS_GEMM_ALGO15_TENSOR_OP, CUBLAS_COMPUTE_32F_FAST_TF32);
}
