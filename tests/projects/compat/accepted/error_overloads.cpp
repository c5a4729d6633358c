#include <cuda.h>
#include <cuda_runtime.h>

#include <ostream>

static const char* describe(cudaError_t error) { return cudaGetErrorName(error); }
static const char* describe(CUresult result) {
  const char* name = nullptr;
  cuGetErrorName(result, &name);
  return name;
}

template <class Status>
struct Traits;
template <>
struct Traits<cudaError_t> {
  static constexpr cudaError_t success = cudaSuccess;
};
template <>
struct Traits<CUresult> {
  static constexpr CUresult success = CUDA_SUCCESS;
};

template <class Status>
bool failed(Status status);
template <>
bool failed<cudaError_t>(cudaError_t status) {
  return status != Traits<cudaError_t>::success;
}
template <>
bool failed<CUresult>(CUresult status) {
  return status != Traits<CUresult>::success;
}

struct Failure {
  explicit Failure(cudaError_t error) : text(describe(error)) {}
  explicit Failure(CUresult result) : text(describe(result)) {}
  const char* text;
};

std::ostream& operator<<(std::ostream& out, cudaError_t error) { return out << Failure(error).text; }
std::ostream& operator<<(std::ostream& out, CUresult result) { return out << Failure(result).text; }

bool report(std::ostream& out) { return out << cudaSuccess << CUDA_ERROR_INVALID_VALUE && failed(cuInit(0)); }
