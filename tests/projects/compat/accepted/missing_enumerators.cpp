#include <cuda.h>
#include <cuda_runtime.h>

#define NAME_OF(error) \
  case error:          \
    return #error

const char* advice(cudaError_t error) {
  switch (error) {
    case cudaSuccess:
      return "none";
    case cudaErrorSystemDriverMismatch:
    case cudaErrorInvalidValue:
    case cudaErrorMpsRpcFailure:
      return "check the arguments";
    case cudaErrorJitCompilerNotFound:
      return "install the compiler";
      NAME_OF(cudaErrorNvlinkUncorrectable);
      NAME_OF(cudaErrorMemoryAllocation);
    default:
      return "unknown";
  }
}

bool is_fatal(CUresult result) {
  switch (result) {
    case CUDA_ERROR_HARDWARE_STACK_ERROR:
    case CUDA_ERROR_ILLEGAL_INSTRUCTION:
    case CUDA_ERROR_ILLEGAL_ADDRESS:
      return true;
    default:
      return false;
  }
}
