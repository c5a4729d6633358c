// The hipBLASLt handles behind all cuBLASLt handles.
//
// A program's handle is never looked into, since cuBLASLt also takes a cuBLAS handle in its place. It may serve
// several streams at once, whereas the kernels of one hipBLASLt handle share a buffer. So each stream gets its own.
#ifndef HIPIFY_BLAS_LT_HANDLES_H
#define HIPIFY_BLAS_LT_HANDLES_H

#include <hipify/blas_lt/attributes.h>

#include <map>
#include <memory>
#include <mutex>

namespace hipify {
namespace blas_lt {

using SharedHandle = std::shared_ptr<void>;

class Handles {
 public:
  // Never destroyed: at exit, the runtime may be gone first.
  static Handles& all() {
    static Handles* const handles = new Handles;
    return *handles;
  }

  hipblasStatus_t open(hipifyBlasLtHandle_t* handle) {
    SharedHandle first;
    hipblasStatus_t status = handle ? find(nullptr, &first) : HIPBLAS_STATUS_INVALID_VALUE;
    if (status == HIPBLAS_STATUS_SUCCESS) status = blas_lt::create(handle, hipifyBlasLtContext());
    const std::lock_guard<std::mutex> lock(mutex_);
    users_ += status == HIPBLAS_STATUS_SUCCESS;
    return status;
  }

  hipblasStatus_t close(hipifyBlasLtHandle_t handle) {
    if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
    const std::lock_guard<std::mutex> lock(mutex_);
    if (--users_ == 0) handles_.clear();
    return blas_lt::destroy(handle);
  }

  hipblasStatus_t find(hipStream_t stream, SharedHandle* handle) {
    int device;
    if (hipGetDevice(&device) != hipSuccess) return HIPBLAS_STATUS_NOT_INITIALIZED;
    const std::lock_guard<std::mutex> lock(mutex_);
    // A new handle allocates memory, which a capture forbids.
    if (stream && !handles_[{device, stream}] && isCapturing(stream)) stream = nullptr;
    SharedHandle& known = handles_[{device, stream}];
    if (!known) {
      hipblasLtHandle_t made;
      const hipblasStatus_t status = hipblasLtCreate(&made);
      if (status != HIPBLAS_STATUS_SUCCESS) return status;
      known.reset(made, hipblasLtDestroy);
    }
    *handle = known;
    return HIPBLAS_STATUS_SUCCESS;
  }

 private:
  static bool isCapturing(hipStream_t stream) {
    hipStreamCaptureStatus status;
    return hipStreamIsCapturing(stream, &status) == hipSuccess && status != hipStreamCaptureStatusNone;
  }

  std::mutex mutex_;
  int users_ = 0;
  std::map<std::pair<int, hipStream_t>, SharedHandle> handles_;
};

}  // namespace blas_lt
}  // namespace hipify

#endif
