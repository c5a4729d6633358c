// hipBLASLt's handles, search and kernel on the CPU, for float. The descriptors are the real library's.
// Like the library, it knows only column order, and wants a C and an algorithm.
#include <dlfcn.h>
#include <hipblaslt/hipblaslt.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>

namespace {
const uint8_t foundAlgorithm = 42;

template <class Value, class Getter, class Descriptor, class Attribute>
Value ask(Getter get, Descriptor descriptor, Attribute attribute) {
  Value value{};
  size_t written;
  if (get(descriptor, attribute, &value, sizeof value, &written) != HIPBLAS_STATUS_SUCCESS) std::abort();
  return value;
}

// The library does not give every attribute back, so those of the last operation are kept, and the shapes too.
std::map<hipblasLtMatmulDescAttributes_t, uint64_t> attributes;

template <class Value>
Value kept(hipblasLtMatmulDescAttributes_t attribute) {
  return (Value)attributes[attribute];
}

struct Shape {
  hipDataType type;
  uint64_t rows, columns;
  int64_t leading;
};
std::map<hipblasLtMatrixLayout_t, Shape> shapes;

struct View {
  template <class Value>
  Value get(hipblasLtMatrixLayoutAttribute_t attribute) const {
    return ask<Value>(hipblasLtMatrixLayoutGetAttribute, layout, attribute);
  }
  int rows() const { return transposed ? shapes[layout].columns : shapes[layout].rows; }
  int columns() const { return View{layout, data, !transposed}.rows(); }
  int batches() const { return get<int32_t>(HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT); }
  float& at(int batch, int i, int j) const {
    const int64_t leading = shapes[layout].leading;
    const int64_t first = batch * get<int64_t>(HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET);
    return ((float*)data)[first + (transposed ? j + i * leading : i + j * leading)];
  }
  hipblasLtMatrixLayout_t layout;
  const void* data;
  bool transposed;
};
}  // namespace

hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t* layout, hipDataType type, uint64_t rows,
                                            uint64_t columns, int64_t leading) {
  const auto real = reinterpret_cast<decltype(&hipblasLtMatrixLayoutCreate)>(dlsym(RTLD_NEXT, __func__));
  const hipblasStatus_t status = real(layout, type, rows, columns, leading);
  shapes[*layout] = {type, rows, columns, leading};
  return status;
}

hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t operation,
                                                hipblasLtMatmulDescAttributes_t attribute, const void* value,
                                                size_t bytes) {
  const auto real = reinterpret_cast<decltype(&hipblasLtMatmulDescSetAttribute)>(dlsym(RTLD_NEXT, __func__));
  std::memcpy(&(attributes[attribute] = 0), value, bytes);
  return real(operation, attribute, value, bytes);
}

hipError_t hipGetDevice(int* device) { return *device = 0, hipSuccess; }

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  *status = stream == hipStream_t(0x300) ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
  return hipSuccess;
}

hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t* handle) {
  std::puts("  a handle is made");
  return *handle = std::malloc(1), HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t handle) {
  std::puts("  a handle is destroyed");
  return std::free(handle), HIPBLAS_STATUS_SUCCESS;
}

// It has no kernel for doubles.
hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t, hipblasLtMatmulDesc_t, hipblasLtMatrixLayout_t a,
                                                hipblasLtMatrixLayout_t, hipblasLtMatrixLayout_t,
                                                hipblasLtMatrixLayout_t, hipblasLtMatmulPreference_t preference, int,
                                                hipblasLtMatmulHeuristicResult_t results[], int* count) {
  *count = shapes[a].type != HIP_R_64F;
  results[0].algo.data[0] = foundAlgorithm;
  results[0].workspaceSize =
      ask<uint64_t>(hipblasLtMatmulPreferenceGetAttribute, preference, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES) / 2;
  return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t, hipblasLtMatmulDesc_t, const void* alpha,
                                const void* aData, hipblasLtMatrixLayout_t aLayout, const void* bData,
                                hipblasLtMatrixLayout_t bLayout, const void* beta, const void* cData,
                                hipblasLtMatrixLayout_t cLayout, void* dData, hipblasLtMatrixLayout_t dLayout,
                                const hipblasLtMatmulAlgo_t* algorithm, void*, size_t, hipStream_t) {
  const View a{aLayout, aData, kept<int32_t>(HIPBLASLT_MATMUL_DESC_TRANSA) == HIPBLAS_OP_T};
  const View b{bLayout, bData, kept<int32_t>(HIPBLASLT_MATMUL_DESC_TRANSB) == HIPBLAS_OP_T};
  const View c{cLayout, cData}, d{dLayout, dData};
  if (algorithm->data[0] != foundAlgorithm || !cData || a.batches() != d.batches() || a.columns() != b.rows())
    std::abort();
  const uint32_t epilogue = kept<uint32_t>(HIPBLASLT_MATMUL_DESC_EPILOGUE);
  const float* bias = kept<const float*>(HIPBLASLT_MATMUL_DESC_BIAS_POINTER);
  if (epilogue == HIPBLASLT_EPILOGUE_GELU_AUX_BIAS)
    std::printf("  GELU with a bias of type %d keeps its input, %d apart, in a buffer that starts with %g\n",
                kept<int32_t>(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE),
                int(kept<int64_t>(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD)),
                *kept<const float*>(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER));
  for (int batch = 0; batch < d.batches(); ++batch)
    for (int i = 0; i < d.rows(); ++i)
      for (int j = 0; j < d.columns(); ++j) {
        float sum = 0;
        for (int k = 0; k < a.columns(); ++k) sum += a.at(batch, i, k) * b.at(batch, k, j);
        d.at(batch, i, j) = *(const float*)alpha * sum + *(const float*)beta * c.at(batch, i, j) +
                            (epilogue == HIPBLASLT_EPILOGUE_BIAS ? bias[i] : 0);
      }
  return HIPBLAS_STATUS_SUCCESS;
}
