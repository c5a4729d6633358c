// What comes with <hip/hip_runtime_api.h>, in C, C++ and HIP units.
#ifndef HIPIFY_RUNTIME_H
#define HIPIFY_RUNTIME_H

#include <hipify/runtime/adapters.h>
#include <hipify/runtime/aligned_vectors.h>
#include <hipify/runtime/attributes.h>
#include <hipify/runtime/cuda13.h>
#include <hipify/runtime/decompression.h>
#include <hipify/runtime/launch_config.h>
#include <hipify/runtime/macros.h>
#include <hipify/runtime/precedence.h>
#include <hipify/runtime/queries.h>
#include <hipify/runtime/warp_size.h>

#if defined(__cplusplus) && !defined(__HIP_DISABLE_CPP_FUNCTIONS__)
extern "C++" {
#include <hipify/runtime/overloads.h>
}
#endif

#ifdef HIPIFY_GET_ATTRIBUTE
#include <hipify/entry_points/lookup.h>
#endif

#endif
