#include <cusparse.h>

#include "record.h"

// Each recorder takes the symbol of hipSPARSE's function, whose parameters are all integers or pointers.
#define RECORDER(name, ...) \
  int recorder_##name(__VA_ARGS__) __asm__("hipsparse" #name); \
  int recorder_##name(__VA_ARGS__)
#define SOLVE_RECORDERS(Sp, PARAMETERS, ...)                                                                        \
  RECORDER(Sp##_createDescr, void** solve) { return *solve = fake(70), 0; }                                         \
  RECORDER(Sp##_destroyDescr, void* solve) { return record(#Sp " destroy", solve), 0; }                             \
  RECORDER(Sp##_bufferSize, PARAMETERS, void* solve, void* p) { return record(#Sp " size", __VA_ARGS__, solve, p), 0; } \
  RECORDER(Sp##_analysis, PARAMETERS, void* solve, void* p) { return record(#Sp " analyse", __VA_ARGS__, solve, p), 0; } \
  RECORDER(Sp##_solve, PARAMETERS, void* solve, void* p) { return record(#Sp " solve", __VA_ARGS__, solve, p), 0; }

#define SPSM void *handle, int op_a, int op_b, void *alpha, void *a, void *b, void *c, int type, int algorithm
SOLVE_RECORDERS(SpSM, SPSM, handle, op_a, op_b, alpha, a, b, c, type, algorithm)
#if hipsparseVersionMajor < 3
#define SPSV void *handle, int op, void *alpha, void *a, void *x, void *y, int type, int algorithm
SOLVE_RECORDERS(SpSV, SPSV, handle, op, alpha, a, x, y, type, algorithm)
#endif

static size_t needed = 96;

#define SIZE_RECORDERS(P)                                                                                        \
  RECORDER(P##csr2gebsr_bufferSize, void* handle, int direction, int m, int n, void* matrix, void* values,       \
           void* rows, void* columns, int block_rows, int block_columns, size_t* bytes) {                        \
    record(#P "csr2gebsr", handle, direction, m, n, matrix, values, rows, columns, block_rows, block_columns);   \
    return *bytes = needed, 0;                                                                                   \
  }                                                                                                              \
  RECORDER(P##gebsr2gebsc_bufferSize, void* handle, int m, int n, int blocks, void* values, void* rows,          \
           void* columns, int block_rows, int block_columns, size_t* bytes) {                                    \
    record(#P "gebsr2gebsc", handle, m, n, blocks, values, rows, columns, block_rows, block_columns);            \
    return *bytes = needed, 0;                                                                                   \
  }
SIZE_RECORDERS(S)
SIZE_RECORDERS(D)
SIZE_RECORDERS(C)
SIZE_RECORDERS(Z)

template <class Element, class FromRows, class Transposing>
static void sizes(FromRows from_rows, Transposing transposing) {
  const auto handle = fake<cusparseHandle_t>(10);
  int first = 0, second = 0;
  from_rows(handle, CUSPARSE_DIRECTION_COLUMN, 2, 3, fake<cusparseMatDescr_t>(4), fake<Element*>(5), fake<int*>(6),
            fake<int*>(7), 8, 9, &first);
  const auto status = transposing(handle, 2, 3, 4, fake<Element*>(5), fake<int*>(6), fake<int*>(7), 8, 9, &second);
  record("bytes", first, second, status == CUSPARSE_STATUS_INSUFFICIENT_RESOURCES);
}

RECORDER(GetVersion, void* handle, int*) { return record("version", handle), 0; }

int main() {
  const auto handle = fake<cusparseHandle_t>(10);
  const auto a = fake<cusparseSpMatDescr_t>(30);
  const auto transposed = CUSPARSE_OPERATION_TRANSPOSE, conjugated = CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;

#define MATRICES                                                                                       \
  handle, transposed, conjugated, fake(20), a, fake<cusparseDnMatDescr_t>(40), fake<cusparseDnMatDescr_t>(50), \
      CUDA_C_32F, CUSPARSE_SPSM_ALG_DEFAULT
  cusparseSpSMDescr_t first, second;
  cusparseSpSM_createDescr(&first);
  cusparseSpSM_createDescr(&second);
  cusparseSpSM_bufferSize(MATRICES, first, fake<size_t*>(60));
  cusparseSpSM_analysis(MATRICES, first, fake(81));
  cusparseSpSM_analysis(MATRICES, second, fake(82));
  cusparseSpSM_solve(MATRICES, first);
  cusparseSpSM_destroyDescr(first);
  record("no descriptor", cusparseSpSM_solve(MATRICES, nullptr) == CUSPARSE_STATUS_INVALID_VALUE);

#if hipsparseVersionMajor < 3
#define VECTORS                                                                                                \
  handle, transposed, fake(20), a, fake<cusparseDnVecDescr_t>(40), fake<cusparseDnVecDescr_t>(50), CUDA_C_32F, \
      CUSPARSE_SPSV_ALG_DEFAULT
  cusparseSpSVDescr_t vector;
  cusparseSpSV_createDescr(&vector);
  cusparseSpSV_bufferSize(VECTORS, vector, fake<size_t*>(60));
  cusparseSpSV_analysis(VECTORS, vector, fake(83));
  cusparseSpSV_solve(VECTORS, vector);
  cusparseSpSV_destroyDescr(vector);
#endif

  sizes<float>(cusparseScsr2gebsr_bufferSize, cusparseSgebsr2gebsc_bufferSize);
  sizes<double>(cusparseDcsr2gebsr_bufferSize, cusparseDgebsr2gebsc_bufferSize);
  sizes<cuComplex>(cusparseCcsr2gebsr_bufferSize, cusparseCgebsr2gebsc_bufferSize);
  needed = size_t{1} << 32;
  sizes<cuDoubleComplex>(cusparseZcsr2gebsr_bufferSize, cusparseZgebsr2gebsc_bufferSize);

  int number = 0;
  cusparseGetVersion(handle, &number);
  record("reported", number);
}
