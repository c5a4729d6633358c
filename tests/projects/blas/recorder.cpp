// Takes the place of rocBLAS's functions, also under the real hipBLAS.
#include <rocblas/internal/rocblas-version.h>

#include "record.h"

RECORD_BOTH(rocblas_gemm_ex, 24)
RECORD_BOTH(rocblas_gemm_batched_ex, 25)
RECORD_BOTH(rocblas_gemm_strided_batched_ex, 29)
RECORD_BOTH(rocblas_axpy_ex, 11)
RECORD_BOTH(rocblas_dot_ex, 11)
RECORD_BOTH(rocblas_dotc_ex, 11)
RECORD_BOTH(rocblas_nrm2_ex, 8)
RECORD_BOTH(rocblas_rot_ex, 12)
RECORD_BOTH(rocblas_scal_ex, 8)
RECORD(rocblas_sgemm_batched, 15)
RECORD(rocblas_dgemm_batched, 15)
RECORD(rocblas_destroy_handle, 1)
RECORD(hipSetDevice, 1)
RECORD(hipFree, 1)
RECORD(hipMemcpy2D, 7)
RECORD(hipMemcpy2DAsync, 8)
RECORD(hipStreamSynchronize, 1)

constexpr int trmmParameters = ROCBLAS_VERSION_MAJOR >= 4 ? 14 : 12;
RECORD(rocblas_strmm, trmmParameters)
RECORD(rocblas_dtrmm, trmmParameters)
RECORD(rocblas_ctrmm, trmmParameters)
RECORD(rocblas_ztrmm, trmmParameters)

// The state of the one handle and of the device.
static int mathMode, plainInt8;
static long nextBuffer = 10000;

extern "C" {
int rocblas_create_handle(long* handle) { return *handle = 99, 0; }
int rocblas_get_pointer_mode(long, int* mode) { return *mode = 0; }
int rocblas_get_stream(long, long* stream) { return *stream = 77, 0; }
int rocblas_get_math_mode(long, int* mode) { return *mode = mathMode, 0; }
int rocblas_set_math_mode(long, int mode) { return std::printf("rocblas_set_math_mode %d\n", mathMode = mode) < 0; }
int rocblas_set_int8_type_for_hipblas(long, int type) { return plainInt8 = type == 1, 0; }
// hipBLAS 0.54 passes this on to each GEMM. It matters for int8 alone, so the tests begin with that.
int rocblas_query_int8_layout_flag(long, int* packed) { return *packed = !plainInt8, 0; }
int hipGetDeviceCount(int* count) { return *count = 4, 0; }
int hipGetDevice(int* device) { return *device = 3, 0; }
int hipMalloc(long* buffer, long bytes) {
  return std::printf("hipMalloc %ld %ld\n", *buffer = nextBuffer += 10000, bytes) < 0;
}
}
