// What makes HIP's runtime answer as CUDA's does, or say why it cannot. For C, C++ and HIP units.
#ifndef HIPIFY_ANSWERS_H
#define HIPIFY_ANSWERS_H

#ifdef __cplusplus
extern "C" {
#endif
#include <hipify/answers/arrays.h>
#include <hipify/answers/copied_pointers.h>
#include <hipify/answers/driver_errors.h>
#include <hipify/answers/hints.h>
#include <hipify/answers/last_error.h>
#include <hipify/answers/launches.h>
#include <hipify/answers/occupancy.h>
#include <hipify/answers/pointers.h>
#include <hipify/answers/streams.h>
#include <hipify/answers/textures.h>
#ifdef __cplusplus
}
#endif

#endif
