// Inputs for the probes of single functions: the edges first, then scattered values.
#pragma once

static __device__ unsigned scattered(unsigned seed) {
  for (int round = 0; round < 2; ++round) seed = (seed ^ seed >> 15) * 2654435761u + 12345;
  return seed ^ seed >> 13;
}

static __device__ unsigned some_word(int index) {
  static const unsigned edges[] = {0, 1, ~0u, 0x80000000, 0x7fffffff, 0x80808080, 0x7f7f7f7f, 0x80008000, 0x00ff7f80, 0x01fe817f};
  return index < 10 ? edges[index] : scattered(index);
}

static __device__ float some_float(int index) {
  static const unsigned edges[] = {0,          0x80000000, 0x3f800000, 0xbf800000, 0x7f800000, 0xff800000, 0x7fc00000, 0x7f7fffff,
                                   0xff7fffff, 1,          0x80000003, 0x00800000, 0x3f000000, 0x3fc00000, 0xc0200000, 0x477ff000};
  if (index < 16) return __uint_as_float(edges[index]);
  return index % 3 ? int(scattered(index)) / (index % 2 ? 16384.0f : 536870912.0f) : __uint_as_float(scattered(index));
}

static __device__ double some_double(int index) {
  static const long long edges[] = {0x7fefffffffffffff, 1, 0x0010000000000000, 0x3ff0020000000001};
  if (index < 16) return some_float(index);
  const long long bits = index < 20 ? edges[index - 16] : (long long)scattered(index) << 32 | scattered(~index);
  return index < 20 || index % 2 ? __longlong_as_double(bits) : bits / 1125899906842624.0;
}

// Runs the checks on every pair of inputs i and j.
#define FOR_PAIRS(...)                      \
  Digest digest;                            \
  for (int n = 0; n < 48 * 48; ++n) {       \
    const int i = n / 48, j = n % 48;       \
    int checks = 0;                         \
    __VA_ARGS__                             \
  }                                         \
  out[rank()] = digest.of();
