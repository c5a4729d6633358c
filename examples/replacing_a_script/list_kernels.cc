#include <cstdio>

#include "rocm/rocm_kernel.h"

int main() {
  using namespace rocm;
  std::printf("%s on device %d: %s, %s\n", kRocmProvider, kDevice, scale_kernel().name, conv_kernel().name);
}
