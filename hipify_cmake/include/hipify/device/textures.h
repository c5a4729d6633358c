// In ROCm's header, these two forms that write through a pointer call the function for another shape.
#ifndef HIPIFY_DEVICE_TEXTURES_H
#define HIPIFY_DEVICE_TEXTURES_H

#include <hipify/common/tools.h>
#include <hipify/runtime/precedence.h>

template <class T>
HIPIFY_DEVICE void HIPIFY_PREFERRED tex2DLayered(T* value, hipTextureObject_t texture, float x, float y, int layer) {
  *value = tex2DLayered<T>(texture, x, y, layer);
}

template <class T>
HIPIFY_DEVICE void HIPIFY_PREFERRED tex2Dgather(T* value, hipTextureObject_t texture, float x, float y,
                                                int component = 0) {
  *value = tex2Dgather<T>(texture, x, y, component);
}

#endif
