// Asks for the entry points under WARP_SIZE 32. They come with HIP's header, and not before the unit's macros.
#ifndef HIPIFY_GET_ATTRIBUTE
#define HIPIFY_GET_ATTRIBUTE hipify32_hipDeviceGetAttribute
#ifdef HIPIFY_RUNTIME_H
#include <hipify/entry_points/lookup.h>
#endif
#endif
