// A decoder's bit reader, for both sides.
#pragma once
#include <cstdint>

#ifdef __CUDACC__
#define BOTH_SIDES __host__ __device__ inline
#else
#define BOTH_SIDES inline
#endif

struct BitReader {
  uint64_t window;
  BOTH_SIDES uint64_t peek(int count) const { return window >> (64 - count); }
  BOTH_SIDES void drop(int count) { window <<= count; }
};

template <class Word> BOTH_SIDES Word above(Word word, unsigned bit) { return word >> bit; }
BOTH_SIDES uint32_t rotate(uint32_t word, int by) { return word << by | word >> (32 - by); }
