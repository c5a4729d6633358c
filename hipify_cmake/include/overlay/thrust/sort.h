#pragma GCC system_header
#pragma once
#include_next <thrust/sort.h>

// NVIDIA's header brings this one, and its users rely on that.
#include <thrust/sequence.h>
