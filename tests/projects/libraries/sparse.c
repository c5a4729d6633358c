#include <cusparse.h>

#include "common.h"

#if CUSPARSE_VERSION >= 11400
#define ALGORITHM CUSPARSE_SPMV_ALG_DEFAULT
#else
#error "This program needs cuSPARSE 11.4"
#endif

static void multiply_and_solve(void) {
  const int rows[] = {0, 1, 3}, columns[] = {0, 0, 1};
  const float values[] = {1, 2, 3}, ones[] = {1, 1}, one = 1, zero = 0;
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  cusparseHandle_t handle;
  cusparseSpMatDescr_t a;
  cusparseDnVecDescr_t x, y;
  cusparseSpSVDescr_t solve;
  size_t bytes;
  CHECK(cusparseCreate(&handle));
  CHECK(cusparseCreateCsr(&a, 2, 2, 3, on_device(rows, sizeof rows), on_device(columns, sizeof columns),
                          on_device(values, sizeof values), CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                          CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
  CHECK(cusparseCreateDnVec(&x, 2, on_device(ones, sizeof ones), CUDA_R_32F));
  CHECK(cusparseCreateDnVec(&y, 2, on_device(ones, sizeof ones), CUDA_R_32F));
  CHECK(cusparseSpMV_bufferSize(handle, plain, &one, a, x, &zero, y, CUDA_R_32F, ALGORITHM, &bytes));
  CHECK(cusparseSpMV(handle, plain, &one, a, x, &zero, y, CUDA_R_32F, ALGORITHM, on_device(NULL, bytes)));

  const cusparseSpSVAlg_t method = CUSPARSE_SPSV_ALG_DEFAULT;
  CHECK(cusparseSpSV_createDescr(&solve));
  CHECK(cusparseSpSV_bufferSize(handle, plain, &one, a, y, x, CUDA_R_32F, method, solve, &bytes));
  CHECK(cusparseSpSV_analysis(handle, plain, &one, a, y, x, CUDA_R_32F, method, solve, on_device(NULL, bytes)));
  CHECK(cusparseSpSV_solve(handle, plain, &one, a, y, x, CUDA_R_32F, method, solve));
  CHECK(cusparseSpSV_destroyDescr(solve));
  CHECK(cusparseDestroy(handle));
}

int main(void) {
  int major_part;
  CHECK(cusparseGetProperty(MAJOR_VERSION, &major_part));
  printf("major version %d\n%s\n", major_part, cusparseGetErrorName(CUSPARSE_STATUS_ALLOC_FAILED));

  cusparseMatDescr_t legacy;
  CHECK(cusparseCreateMatDescr(&legacy));
  CHECK(cusparseSetMatIndexBase(legacy, CUSPARSE_INDEX_BASE_ONE));
  printf("base %d, type %d\n", cusparseGetMatIndexBase(legacy), cusparseGetMatType(legacy));
  CHECK(cusparseDestroyMatDescr(legacy));

  float values[6];
  cusparseDnMatDescr_t dense;
  int64_t rows, columns, leading;
  void* data;
  cudaDataType type;
  cusparseOrder_t order;
  CHECK(cusparseCreateDnMat(&dense, 2, 3, 3, values, CUDA_R_32F, CUSPARSE_ORDER_ROW));
  CHECK(cusparseDnMatGet(dense, &rows, &columns, &leading, &data, &type, &order));
  printf("%d x %d, by rows: %d\n", (int)rows, (int)columns, order == CUSPARSE_ORDER_ROW && type == CUDA_R_32F);
  CHECK(cusparseDestroyDnMat(dense));
  if (has_gpu()) multiply_and_solve();
  return 0;
}
