#include <cstdio>

#include "rocm/rocm_kernel.h"

int main() { std::printf("%s: %s, %s\n", kRocmProvider, scale_kernel().name, conv_kernel().name); }
