// What <mma.h> becomes. As NVIDIA's does, it gives a host unit only the 16-bit types.
#ifndef HIPIFY_MMA_H
#define HIPIFY_MMA_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#ifdef __HIP__
#include <hipify/common/library_begin.inc>
// Projects choose their precision with macros of these names.
#pragma push_macro("F16")
#pragma push_macro("BF16")
#pragma push_macro("TF32")
#undef F16
#undef BF16
#undef TF32
#include <hipify/mma/wmma.h>
#pragma pop_macro("F16")
#pragma pop_macro("BF16")
#pragma pop_macro("TF32")
#include <hipify/common/library_end.inc>
#endif

#endif
