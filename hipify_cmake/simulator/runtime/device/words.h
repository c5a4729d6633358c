// How device code passes values to the models of intrinsics. retarget/calls.py describes the convention.
#pragma once

#include <cstring>

#include "core/common.h"

namespace simulator {
// A value of up to 64 bits, in an integer register.
template <class T>
struct Word {
  Word(T value) { memcpy(&bits, &value, sizeof value); }

  operator T() const {
    T value;
    memcpy(&value, &bits, sizeof value);
    return value;
  }

  uint64_t bits = 0;
};

using Half = _Float16;

inline float from_bfloat16(uint16_t bits) {
  const uint32_t wide = uint32_t{bits} << 16;
  return __builtin_bit_cast(float, wide);
}
}  // namespace simulator
