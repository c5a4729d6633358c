// Helpers for fields of any width, for host and device code.
#pragma once
#include <cstdint>

#define FIELD_MASK(width) ((1u << (width)) - 1u)
#define EXTRACT(word, from, width) (((word) >> (from)) & FIELD_MASK(width))

struct Writer {
  uint32_t pending;
  int used;
};
