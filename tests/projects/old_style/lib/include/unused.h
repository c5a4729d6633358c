#pragma once
#include "old.h"

// No unit includes this header.
void wait(cudaStream_t stream);
