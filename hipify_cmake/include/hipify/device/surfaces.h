// CUDA's surface functions also take a boundary mode, and can return what they read. Outside the surface an
// AMD GPU reads zero and drops a write, whatever the mode; the translator reports cudaBoundaryModeClamp.
#ifndef HIPIFY_DEVICE_SURFACES_H
#define HIPIFY_DEVICE_SURFACES_H

#include <hipify/common/tools.h>

// `parameters` are the coordinates, which the variable arguments name.
#define HIPIFY_LIST(...) __VA_ARGS__
#define HIPIFY_SURFACE(name, parameters, ...)                                                                         \
  template <class T, class... Empty>                                                                                  \
  HIPIFY_DEVICE void name##read(T* value, hipSurfaceObject_t surface, HIPIFY_LIST parameters, hipSurfaceBoundaryMode, \
                                Empty...) {                                                                           \
    name##read(value, surface, __VA_ARGS__);                                                                          \
  }                                                                                                                   \
  template <class T, class... Empty>                                                                                  \
  HIPIFY_DEVICE T name##read(hipSurfaceObject_t surface, HIPIFY_LIST parameters,                                      \
                             hipSurfaceBoundaryMode = hipBoundaryModeZero, Empty...) {                                \
    T value;                                                                                                          \
    name##read(&value, surface, __VA_ARGS__);                                                                         \
    return value;                                                                                                     \
  }                                                                                                                   \
  template <class T, class... Empty>                                                                                  \
  HIPIFY_DEVICE void name##write(T value, hipSurfaceObject_t surface, HIPIFY_LIST parameters, hipSurfaceBoundaryMode, \
                                 Empty...) {                                                                          \
    name##write(value, surface, __VA_ARGS__);                                                                         \
  }
HIPIFY_SURFACE(surf1D, (int x), x)
HIPIFY_SURFACE(surf2D, (int x, int y), x, y)
HIPIFY_SURFACE(surf3D, (int x, int y, int z), x, y, z)
HIPIFY_SURFACE(surf1DLayered, (int x, int layer), x, layer)
HIPIFY_SURFACE(surf2DLayered, (int x, int y, int layer), x, y, layer)
HIPIFY_SURFACE(surfCubemap, (int x, int y, int face), x, y, face)
#undef HIPIFY_LIST
#undef HIPIFY_SURFACE

#endif
