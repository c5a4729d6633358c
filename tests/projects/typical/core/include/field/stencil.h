#pragma once
#include "field/config.h"

namespace field {

// Replaces each value by a weighted mean of itself and its neighbours.
Status smooth(const float* in, float* out, int count, cudaStream_t stream = nullptr);
int settings();

inline bool have_gpu() {
  int count = 0;
  return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
}

}  // namespace field
