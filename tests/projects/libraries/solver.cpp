// Declared ahead, as in a header that keeps the libraries' own out of its users' way.
struct cusolverDnContext;
struct cusparseMatDescr;
using cusolverDnHandle_t = cusolverDnContext*;
typedef struct cusparseMatDescr* cusparseMatDescr_t;

#include <cusolverDn.h>

#include <memory>

#include "common.h"

static void factor_and_solve() {
  const int n = 2;
  const double matrix[] = {4, 1, 1, 3}, right[] = {1, 2};
  auto* a = static_cast<double*>(on_device(matrix, sizeof matrix));
  auto* b = static_cast<double*>(on_device(right, sizeof right));
  auto* info = static_cast<int*>(on_device(nullptr, sizeof(int)));
  cusolverDnHandle_t solver;
  CHECK(cusolverDnCreate(&solver));
  const std::unique_ptr<cusolverDnContext, decltype(&cusolverDnDestroy)> owner(solver, cusolverDnDestroy);

  const cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER;
  int size = 0;
  CHECK(cusolverDnDpotrf_bufferSize(solver, lower, n, NULL, n, &size));
  auto* work = static_cast<double*>(on_device(nullptr, (size + 1024) * sizeof(double)));
  CHECK(cusolverDnDpotrf(solver, lower, n, a, n, work, size, info));
  CHECK(cusolverDnDpotrs(solver, lower, n, 1, a, n, b, n, info));
  CHECK(cusolverDnDgetrf(solver, n, n, a, n, work, NULL, info));
  CHECK(cusolverDnDgetrs(solver, CUBLAS_OP_N, n, 1, a, n, NULL, b, n, info));
  CHECK(cusolverDnDgeqrf(solver, n, n, a, n, b, work, 1024, info));
  CHECK(cusolverDnDormqr(solver, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, n, 1, n, a, n, b, b, n, work, 1024, info));
  CHECK(cusolverDnDsyevd(solver, CUSOLVER_EIG_MODE_VECTOR, lower, n, a, n, b, work, 1024, info));
  CHECK(cusolverDnDgesvd(solver, 'N', 'N', n, n, a, n, b, NULL, n, NULL, n, work, 1024, NULL, info));

  // cuBLAS comes with cuSOLVER's header.
  cublasHandle_t blas;
  double norm;
  CHECK(cublasCreate(&blas));
  CHECK(cublasDnrm2(blas, n, b, 1, &norm));
  CHECK(cublasDestroy(blas));
}

int main() {
  int version, minor_version;
  CHECK(cusolverGetVersion(&version));
  CHECK(cusolverGetProperty(MINOR_VERSION, &minor_version));
  printf("version %d = %d.%d\n", version, CUSOLVER_VER_MAJOR, minor_version);

  syevjInfo_t jacobi;
  CHECK(cusolverDnCreateSyevjInfo(&jacobi));
  CHECK(cusolverDnXsyevjSetTolerance(jacobi, 1e-7));
  CHECK(cusolverDnDestroySyevjInfo(jacobi));

  int size;
  const cusolverStatus_t status = cusolverDnSpotrf_bufferSize(NULL, CUBLAS_FILL_MODE_UPPER, 2, NULL, 2, &size);
  printf("no handle: %d\n", status == CUSOLVER_STATUS_NOT_INITIALIZED);
  if (has_gpu()) factor_and_solve();
}
