// Matrices whose sums of products are exact, since each GPU rounds such a sum in its own way.
#pragma once
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "probe.h"
#include "values.h"

enum Format { F16, BF16, TF32, F32, F64, PACKED, S32 };
enum Role { A, B, C };
// The warps of a wavefront have different matrices in every round. In two rounds, only one of them takes part.
enum Round { PLAIN, ODD_WARPS, EVEN_WARPS, NOT_FINITE, DENORMAL, HUGE_SUMS, ROUNDED_TO_HALF, ROUNDS };

static __device__ float some_element(Format format, Role role, int round, unsigned random) {
  const float quarters = (int(random % 17) - 8) / 4.0f;
  const bool is_rare = random / 17 % 64 == 0;
  if (round == NOT_FINITE && is_rare) return __uint_as_float(random % 3 ? random << 31 | 0x7f800000 : 0x7fc00000);
  if (round == DENORMAL) return role == A ? quarters * (format == F16 ? 1 / 4194304.0f : __uint_as_float(1 << 19)) : role == B ? quarters * 1024 : 0;
  if (round == HUGE_SUMS) return role == A ? quarters * 8192 : role == B ? quarters : 0;
  return round == ROUNDED_TO_HALF && role == C ? quarters * 512 : quarters;
}

// The word at some place of an operand. A double takes two.
static __device__ __noinline__ unsigned some_word(Format format, Role role, int round, unsigned place) {
  const unsigned random = scattered(place * 32 + round * 4 + role);
  const float low = some_element(format, role, round, random), high = some_element(format, role, round, scattered(random));
  switch (format) {
    case F16: return __half_as_ushort(__float2half(low)) | __half_as_ushort(__float2half(high)) << 16;
    case BF16: return __float_as_uint(low) >> 16 | (__float_as_uint(high) & 0xffff0000);
    case TF32: return __float_as_uint(low) | random >> 19;  // These bits must be ignored.
    case F32: return __float_as_uint(low);
    case F64: return place % 2 ? (random & 0x803fffff) | (round == DENORMAL && role != B ? 0 : 0x3fe00000) : random;
    case PACKED: return round == HUGE_SUMS ? (random % 2 ? 0x80808080 : 0xffffffff) : random;
    default: return round < NOT_FINITE ? int(random) >> 8 : 0x7fffffff + (int(random) >> (3 * round + 8));
  }
}

// The sign of a zero, and which NaN comes out, are not promised.
static __device__ __noinline__ void add_result(Digest& digest, Format format, unsigned word) {
  const auto add = [&](float value) { value == 0 ? digest.add(0) : digest.add(value); };
  if (format == F16) {
    add(__half2float(__ushort_as_half(word)));
    add(__half2float(__ushort_as_half(word >> 16)));
  } else if (format == F32) {
    add(__uint_as_float(word));
  } else {
    digest.add(word);
  }
}

// Each round gives one hexadecimal digit of what a thread writes.
template <class Body>
static __device__ int in_rounds(Body body) {
  int digits = 0;
#pragma unroll 1
  for (int round = 0; round < ROUNDS; ++round) {
    Digest digest;
    if (round != (rank() / 32 % 2 ? EVEN_WARPS : ODD_WARPS)) body(round, digest);
    digits |= digest.state >> 28 << 4 * round;
  }
  return digits;
}
