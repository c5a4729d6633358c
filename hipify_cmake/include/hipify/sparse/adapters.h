// cuSPARSE, where hipSPARSE differs.
#ifndef HIPIFY_SPARSE_H
#define HIPIFY_SPARSE_H

#include <hipify/common/library_property.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>

#define HIPIFY_SPARSE_VERSION HIPIFY_BY_TOOLKIT(12301, 11705)
#define HIPIFY_SPARSE_VER_MAJOR (HIPIFY_SPARSE_VERSION / 1000)
#define HIPIFY_SPARSE_VER_MINOR (HIPIFY_SPARSE_VERSION % 1000 / 100)
#define HIPIFY_SPARSE_VER_PATCH (HIPIFY_SPARSE_VERSION % 100)
#define HIPIFY_SPARSE_VER_BUILD 0

static inline hipsparseStatus_t hipifySparseGetProperty(hipLibraryPropertyType part, int* value) {
  const int valid = hipifyVersionPart(HIPIFY_SPARSE_VERSION, part, value);
  return valid ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_INVALID_VALUE;
}

static inline hipsparseStatus_t hipifySparseGetVersion(hipsparseHandle_t handle, int* version) {
  const hipsparseStatus_t status = hipsparseGetVersion(handle, version);
  if (status == HIPSPARSE_STATUS_SUCCESS) *version = HIPIFY_SPARSE_VERSION;
  return status;
}

// The names that the program's source uses. Older hipSPARSE has no such function.
static inline const char* hipifySparseGetErrorName(hipsparseStatus_t status) {
  switch (status) {
#define HIPIFY_STATUS(name) \
  case HIPSPARSE_STATUS_##name: return "CUSPARSE_STATUS_" #name;
    HIPIFY_STATUS(SUCCESS)
    HIPIFY_STATUS(NOT_INITIALIZED)
    HIPIFY_STATUS(ALLOC_FAILED)
    HIPIFY_STATUS(INVALID_VALUE)
    HIPIFY_STATUS(ARCH_MISMATCH)
    HIPIFY_STATUS(MAPPING_ERROR)
    HIPIFY_STATUS(EXECUTION_FAILED)
    HIPIFY_STATUS(INTERNAL_ERROR)
    HIPIFY_STATUS(MATRIX_TYPE_NOT_SUPPORTED)
    HIPIFY_STATUS(ZERO_PIVOT)
    HIPIFY_STATUS(NOT_SUPPORTED)
    HIPIFY_STATUS(INSUFFICIENT_RESOURCES)
#undef HIPIFY_STATUS
  }
  return "unrecognized error code";
}

// hipSPARSE before 3.0 has no descriptors of constant data.
#if hipsparseVersionMajor >= 3
#define HIPIFY_SPARSE_CONST(kind) hipsparseConst##kind##Descr_t
#else
#define HIPIFY_SPARSE_CONST(kind) hipsparse##kind##Descr_t
#endif

static inline hipsparseStatus_t hipifySparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op,
                                                            HIPIFY_SPARSE_CONST(SpVec) x, HIPIFY_SPARSE_CONST(DnVec) y,
                                                            const void* result, hipDataType type, size_t* bytes) {
  return hipsparseSpVV_bufferSize(handle, op, x, y, (void*)result, type, bytes);
}

// Two conversions count their buffer in an int in cuSPARSE, and in a size_t in hipSPARSE.
static inline hipsparseStatus_t hipifySparseNarrow(hipsparseStatus_t status, size_t wide, int* bytes) {
  if (status != HIPSPARSE_STATUS_SUCCESS) return status;
  if (!bytes) return HIPSPARSE_STATUS_INVALID_VALUE;
  if (wide > INT_MAX) return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
  *bytes = (int)wide;
  return status;
}

#define HIPIFY_SPARSE_BUFFER_SIZES(P, T)                                                                               \
  static inline hipsparseStatus_t hipifySparse##P##csr2gebsr_bufferSize(                                               \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t matrix,              \
      const T* values, const int* rows, const int* columns, int block_rows, int block_columns, int* bytes) {           \
    size_t wide = 0;                                                                                                   \
    const hipsparseStatus_t status = hipsparse##P##csr2gebsr_bufferSize(handle, direction, m, n, matrix, values, rows, \
                                                                        columns, block_rows, block_columns, &wide);    \
    return hipifySparseNarrow(status, wide, bytes);                                                                    \
  }                                                                                                                    \
  static inline hipsparseStatus_t hipifySparse##P##gebsr2gebsc_bufferSize(                                             \
      hipsparseHandle_t handle, int m, int n, int blocks, const T* values, const int* rows, const int* columns,        \
      int block_rows, int block_columns, int* bytes) {                                                                 \
    size_t wide = 0;                                                                                                   \
    const hipsparseStatus_t status = hipsparse##P##gebsr2gebsc_bufferSize(handle, m, n, blocks, values, rows, columns, \
                                                                          block_rows, block_columns, &wide);           \
    return hipifySparseNarrow(status, wide, bytes);                                                                    \
  }
HIPIFY_SPARSE_BUFFER_SIZES(S, float)
HIPIFY_SPARSE_BUFFER_SIZES(D, double)
HIPIFY_SPARSE_BUFFER_SIZES(C, hipComplex)
HIPIFY_SPARSE_BUFFER_SIZES(Z, hipDoubleComplex)
#undef HIPIFY_SPARSE_BUFFER_SIZES

#include <hipify/sparse/solve.h>

#endif
