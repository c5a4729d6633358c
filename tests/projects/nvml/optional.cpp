#include <cstdio>
#if __has_include(<nvml.h>)
#define WITH_NVML 1
#include <nvml.h>
#endif

int main() {
#if WITH_NVML
  unsigned count;
  std::puts(nvmlErrorString(nvmlDeviceGetCount(&count)));
#else
  std::puts("without NVML");
#endif
}
