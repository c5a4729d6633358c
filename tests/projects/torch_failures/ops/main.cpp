#include <cstdio>

#include "../common/outside.h"
#include "detail.inl"
#include "helper.h"
#include "helper_hip.h"

// After the runtime's header, as <torch/extension.h> often is: HIP defines a name that this uses.
#include <chrono>

bool tensor_is_complex();
int latin1_byte();

int cudart_version() { return CUDART_VERSION; }

#ifdef __HIP_PLATFORM_HCC__
const char* const platform = "amd";
#else
const char* const platform = "nvidia";
#endif

int main() {
  std::printf("outside-header %s\n", outside());
  std::printf("inl-file %s\n", from_inl());
  std::printf("hip-header %s,%s\n", helper(), hand_written());
  std::printf("latin-1 %d\n", latin1_byte());
  std::printf("is-complex %d\n", tensor_is_complex());
  std::printf("cudart-version %d\n", cudart_version());
  std::printf("hcc-guard %s\n", platform);
}
