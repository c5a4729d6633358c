// What <mma.h> becomes. As NVIDIA's does, it gives a host unit only the 16-bit types.
#ifndef HIPIFY_MMA_H
#define HIPIFY_MMA_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#ifdef __HIP__
#include <hipify/mma/wmma.h>
#endif

#endif
