// The same, for the host compiler.
#include <cuda_runtime.h>

#include "everywhere.cu"
