// Each program here checks its own results, and passes on an NVIDIA GPU with CUDA 13.
#pragma once
#include <stdio.h>
#include <stdlib.h>

#define HOLDS(...) ((__VA_ARGS__) ? (void)0 : (printf("%s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__), exit(1)))
#define OK(...) HOLDS((__VA_ARGS__) == 0)
