// The kernels and variables that the program and its libraries register when they are loaded.
#pragma once

#include "core/kernel.h"
#include "core/regions.h"

namespace simulator {
// Those of the first unit that has bitcode.
std::vector<std::string> targets_of_program();

// These take the program's handles, and load the unit on first use.
const Kernel& kernel_of(const void* function);
Region variable_of(const void* symbol);
// Null if the function is not a kernel.
const char* mangled_name_of_kernel(const void* function);
std::string name_of_kernel(const void* function);
}  // namespace simulator
