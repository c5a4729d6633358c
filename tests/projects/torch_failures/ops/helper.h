#pragma once
#include <cuda_runtime.h>

inline const char* helper() { return "helper"; }
