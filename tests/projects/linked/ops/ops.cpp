#include "ops.h"

#include <cublas_v2.h>
#include <system.h>
#include <vendor.h>

int ops_sum() {
  return (cublasGetStatusString(CUBLAS_STATUS_SUCCESS) != nullptr) + from_system + from_vendor
#include <configured.h>
#include <generated.h>
#include <later.def>
      ;
}
