// Written the way cuBLAS's users write: traits over the element type, a status switch, and names of their own
// that ROCm's headers use too, before the include and after it.
#include <cstdio>

// A header that keeps cuBLAS's out of its users' way.
struct cublasContext;
typedef struct cublasContext* cublasHandle_t;

#define real double
#define N 4
template <class Element>
struct is_complex;

#include <cublas_v2.h>

template <class Element>
struct is_complex {
  static const bool value = false;
};
template <>
struct is_complex<cuComplex> {
  static const bool value = true;
};
static int explicit_downcast = 0;

#ifndef CUBLAS_API_H_
#error "helper headers test this guard"
#endif
#if CUBLAS_VERSION < 110000
#error "this needs cuBLAS 11"
#endif

extern "C" cublasStatus_t scale(cublasHandle_t handle, int n, cuComplex* x);

static const char* name(cublasStatus_t status) {
#define CASE(value, text) \
  case value: return text;
  switch (status) {
    CASE(CUBLAS_STATUS_SUCCESS, "success")
    CASE(CUBLAS_STATUS_NOT_INITIALIZED, "not initialized")
    CASE(CUBLAS_STATUS_ALLOC_FAILED, "allocation")
    CASE(CUBLAS_STATUS_INVALID_VALUE, "value")
    CASE(CUBLAS_STATUS_ARCH_MISMATCH, "architecture")
    CASE(CUBLAS_STATUS_MAPPING_ERROR, "mapping")
    CASE(CUBLAS_STATUS_EXECUTION_FAILED, "execution")
    CASE(CUBLAS_STATUS_INTERNAL_ERROR, "internal")
    CASE(CUBLAS_STATUS_NOT_SUPPORTED, "unsupported")
    CASE(CUBLAS_STATUS_LICENSE_ERROR, "license")
    default: return "unknown";
  }
}

#define REPORT(status, line) std::printf("%s\n", name(status))
#define CHECK(call) REPORT(call, __LINE__)

template <class Element>
using Gemm = cublasStatus_t (*)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const Element*,
                                const Element*, int, const Element*, int, const Element*, Element*, int);

template <class Element>
__global__ void fill(Element* values, Element value) {
  values[threadIdx.x] = value;
}

template <class Element>
void square(cublasHandle_t handle, Gemm<Element> gemm) {
  const Element zero = Element();
  Element* a = nullptr;
  if (handle && cudaMalloc(&a, 32 * sizeof zero) == cudaSuccess) fill<<<1, 32>>>(a, zero);
  CHECK(gemm(handle, is_complex<Element>::value ? CUBLAS_OP_C : CUBLAS_OP_T, CUBLAS_OP_N, N, N, N, &zero, a, 4, a, 4,
             &zero, a + 16, 4));
}

// With an argument it runs on a GPU. Without, the library sees each call and refuses the null handle.
int main(int argc, char**) {
  cublasHandle_t handle = nullptr;
  if (argc > 1) CHECK(cublasCreate(&handle));
  square<real>(handle, cublasDgemm);
  square<half>(handle, &cublasHgemm);
  square<cuComplex>(handle, ::cublasCgemm);
  square<cuDoubleComplex>(handle, cublasZgemm_v2);
  const cublasContext* const first = handle;
  cuDoubleComplex dot;
  CHECK(cublasZdotc(handle, 0, &dot, 1, &dot, 1, &dot));
  const float one = 1;
  __nv_bfloat16* none = nullptr;
  CHECK(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 0, 0, 0, &one, none, CUDA_R_16BF, 1, none, CUDA_R_16BF, 1, &one,
                     none, CUDA_R_16BF, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  CHECK(scale(handle, 0, nullptr));
  return explicit_downcast + (first != handle);
}
