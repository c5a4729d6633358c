// Triangular solves. cuSPARSE's descriptor remembers the buffer of the analysis, whereas hipSPARSE wants that
// buffer again for each solve: always in SpSM, and before hipSPARSE 3.0 in SpSV. So our descriptors hold it.
#ifndef HIPIFY_SPARSE_SOLVE_H
#define HIPIFY_SPARSE_SOLVE_H

#include <stdlib.h>

#define HIPIFY_SPARSE_DESCRIPTOR(Sp)                                                                 \
  typedef struct hipifySparse##Sp##Descr {                                                           \
    hipsparse##Sp##Descr_t rocm;                                                                     \
    void* buffer;                                                                                    \
  }* hipifySparse##Sp##Descr_t;                                                                      \
  static inline hipsparseStatus_t hipifySparse##Sp##_createDescr(hipifySparse##Sp##Descr_t* solve) { \
    hipsparseStatus_t status;                                                                        \
    if (!solve) return HIPSPARSE_STATUS_INVALID_VALUE;                                               \
    *solve = (hipifySparse##Sp##Descr_t)calloc(1, sizeof **solve);                                   \
    if (!*solve) return HIPSPARSE_STATUS_ALLOC_FAILED;                                               \
    status = hipsparse##Sp##_createDescr(&(*solve)->rocm);                                           \
    if (status != HIPSPARSE_STATUS_SUCCESS) free(*solve), *solve = NULL;                             \
    return status;                                                                                   \
  }                                                                                                  \
  static inline hipsparseStatus_t hipifySparse##Sp##_destroyDescr(hipifySparse##Sp##Descr_t solve) { \
    const hipsparseStatus_t status = hipsparse##Sp##_destroyDescr(solve ? solve->rocm : NULL);       \
    free(solve);                                                                                     \
    return status;                                                                                   \
  }

// The three steps of a solve begin with the same parameters.
#define HIPIFY_SPARSE_STEPS(Sp, PARAMETERS, ARGUMENTS)                                                            \
  static inline hipsparseStatus_t hipifySparse##Sp##_bufferSize(PARAMETERS, hipifySparse##Sp##Descr_t solve,      \
                                                                size_t* bytes) {                                  \
    return solve ? hipsparse##Sp##_bufferSize(ARGUMENTS, solve->rocm, bytes) : HIPSPARSE_STATUS_INVALID_VALUE;    \
  }                                                                                                               \
  static inline hipsparseStatus_t hipifySparse##Sp##_analysis(PARAMETERS, hipifySparse##Sp##Descr_t solve,        \
                                                              void* buffer) {                                     \
    if (!solve) return HIPSPARSE_STATUS_INVALID_VALUE;                                                            \
    solve->buffer = buffer;                                                                                       \
    return hipsparse##Sp##_analysis(ARGUMENTS, solve->rocm, buffer);                                              \
  }                                                                                                               \
  static inline hipsparseStatus_t hipifySparse##Sp##_solve(PARAMETERS, hipifySparse##Sp##Descr_t solve) {         \
    return solve ? hipsparse##Sp##_solve(ARGUMENTS, solve->rocm, solve->buffer) : HIPSPARSE_STATUS_INVALID_VALUE; \
  }

#define HIPIFY_SPSM_PARAMETERS                                                                               \
  hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void *alpha,         \
      HIPIFY_SPARSE_CONST(SpMat) a, HIPIFY_SPARSE_CONST(DnMat) b, hipsparseDnMatDescr_t c, hipDataType type, \
      hipsparseSpSMAlg_t algorithm
#define HIPIFY_SPSM_ARGUMENTS handle, op_a, op_b, alpha, a, b, c, type, algorithm
HIPIFY_SPARSE_DESCRIPTOR(SpSM)
HIPIFY_SPARSE_STEPS(SpSM, HIPIFY_SPSM_PARAMETERS, HIPIFY_SPSM_ARGUMENTS)

#if hipsparseVersionMajor < 3
#define HIPIFY_SPSV_PARAMETERS                                                                     \
  hipsparseHandle_t handle, hipsparseOperation_t op_a, const void *alpha, hipsparseSpMatDescr_t a, \
      hipsparseDnVecDescr_t x, hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpSVAlg_t algorithm
#define HIPIFY_SPSV_ARGUMENTS handle, op_a, alpha, a, x, y, type, algorithm
HIPIFY_SPARSE_DESCRIPTOR(SpSV)
HIPIFY_SPARSE_STEPS(SpSV, HIPIFY_SPSV_PARAMETERS, HIPIFY_SPSV_ARGUMENTS)
#endif

#endif
