// Statuses, versions and math modes. Part of adapters.inc.

#define HIPIFY_STATUSES(X)                                           \
  X(HIPIFY_OK, SUCCESS)                                              \
  X(HIPIFY_STATUS(NOT_INITIALIZED, invalid_handle), NOT_INITIALIZED) \
  X(HIPIFY_STATUS(ALLOC_FAILED, memory_error), ALLOC_FAILED)         \
  X(HIPIFY_INVALID, INVALID_VALUE)                                   \
  X(HIPIFY_STATUS(INTERNAL_ERROR, internal_error), INTERNAL_ERROR)   \
  X(HIPIFY_UNSUPPORTED, NOT_SUPPORTED)                               \
  HIPIFY_RARE_STATUSES(X)

// A status that cuBLAS does not have keeps ROCm's name.
static inline const char* HIPIFY_OURS(GetStatusName)(HIPIFY_RESULT status) {
#define HIPIFY_CASE(value, name) \
  if (status == value) return "CUBLAS_STATUS_" #name;
  HIPIFY_STATUSES(HIPIFY_CASE)
#undef HIPIFY_CASE
  return HIPIFY_THEIR_STATUS_NAME(status);
}

static inline const char* HIPIFY_OURS(GetStatusString)(HIPIFY_RESULT status) {
#define HIPIFY_CASE(value, name) \
  if (status == value) return HIPIFY_BLAS_TEXT_##name;
  HIPIFY_STATUSES(HIPIFY_CASE)
#undef HIPIFY_CASE
  return HIPIFY_THEIR_STATUS_NAME(status);
}
#undef HIPIFY_STATUSES

// cuBLAS answers without a handle too.
static inline HIPIFY_RESULT HIPIFY_OURS(GetVersion)(HIPIFY_HANDLE handle, int* version) {
  if (!version) return HIPIFY_INVALID;
  *version = HIPIFY_BLAS_VERSION;
  return HIPIFY_OK;
}

static inline HIPIFY_RESULT HIPIFY_OURS(GetProperty)(hipLibraryPropertyType type, int* value) {
  if (!value) return HIPIFY_INVALID;
  switch (type) {
    case HIP_LIBRARY_MAJOR_VERSION: *value = HIPIFY_BLAS_VER_MAJOR; return HIPIFY_OK;
    case HIP_LIBRARY_MINOR_VERSION: *value = HIPIFY_BLAS_VER_MINOR; return HIPIFY_OK;
    case HIP_LIBRARY_PATCH_LEVEL: *value = HIPIFY_BLAS_VER_PATCH; return HIPIFY_OK;
    default: return HIPIFY_INVALID;
  }
}

// A math mode permits less precision and never demands it. ROCm has one such permission, xf32, which is TF32's
// equivalent; on a GPU without it the library stays in full precision.
static inline HIPIFY_RESULT HIPIFY_OURS(SetMathMode)(HIPIFY_HANDLE handle, hipifyBlasMath_t mode) {
  const unsigned plain = (unsigned)mode & ~(unsigned)HIPIFY_BLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
  if (plain > HIPIFY_BLAS_TF32_TENSOR_OP_MATH) return HIPIFY_INVALID;
  return HIPIFY_OURS(SetXf32)(handle, plain == HIPIFY_BLAS_TF32_TENSOR_OP_MATH);
}

static inline HIPIFY_RESULT HIPIFY_OURS(GetMathMode)(HIPIFY_HANDLE handle, hipifyBlasMath_t* mode) {
  const HIPIFY_RESULT status = HIPIFY_OURS(CheckHandle)(handle);
  if (status != HIPIFY_OK) return status;
  if (!mode) return HIPIFY_INVALID;
  *mode = HIPIFY_OURS(UsesXf32)(handle) ? HIPIFY_BLAS_TF32_TENSOR_OP_MATH : HIPIFY_BLAS_DEFAULT_MATH;
  return HIPIFY_OK;
}

// What the three forms of GemmEx do before and after the call.
typedef struct {
  hipDataType scalar;
  int restoreXf32;
} HIPIFY_OURS(GemmState);

static inline HIPIFY_RESULT HIPIFY_OURS(BeginGemm)(HIPIFY_HANDLE handle, hipDataType aType, hipDataType bType,
                                                   hipDataType cType, int compute, HIPIFY_OURS(GemmState) * state) {
  if (!hipifyBlasHasTypes(aType, bType, cType, cType)) return HIPIFY_UNSUPPORTED;
  if (!hipifyBlasScalarType(compute, cType, &state->scalar)) return HIPIFY_UNSUPPORTED;
  // A pedantic call overrides the handle's math mode.
  state->restoreXf32 = compute == HIPIFY_BLAS_COMPUTE_32F_PEDANTIC && HIPIFY_OURS(UsesXf32)(handle);
  if (state->restoreXf32) return HIPIFY_OURS(SetXf32)(handle, 0);
  return aType == HIP_R_8I ? HIPIFY_OURS(UsePlainInt8)(handle) : HIPIFY_OK;
}

static inline HIPIFY_RESULT HIPIFY_OURS(EndGemm)(HIPIFY_HANDLE handle, const HIPIFY_OURS(GemmState) * state,
                                                 HIPIFY_RESULT status) {
  const HIPIFY_RESULT restored = state->restoreXf32 ? HIPIFY_OURS(SetXf32)(handle, 1) : HIPIFY_OK;
  return status != HIPIFY_OK ? status : restored;
}
