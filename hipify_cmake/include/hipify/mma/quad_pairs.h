// Volta's m8n8k4 of halves. Groups g and g + 4 make a pair, and each of the four pairs has its own matrices.
#ifndef HIPIFY_MMA_QUAD_PAIRS_H
#define HIPIFY_MMA_QUAD_PAIRS_H

#include <hipify/mma/formats.h>
#include <hipify/mma/tiles.h>

namespace hipify {
namespace mma {
namespace quad_pairs {

// The group of the pair that holds a line.
HIPIFY_DEVICE unsigned group_of(unsigned line) { return group() % 4 + line / 4 * 4; }

// A lane holds either a whole line, or one element of each of four lines.
template <bool HoldsLine>
HIPIFY_DEVICE float element(Words<2> factor, unsigned line, unsigned k) {
  const Words<2> held = held_by(group_of(line), HoldsLine ? line % 4 : k, factor);
  const unsigned index = HoldsLine ? k : line % 4;
  return F16::element(index < 2 ? held[0] : held[1], index % 2);
}

// Of a result of halves a lane holds a row. Of one of floats it holds a part of two rows.
template <bool OfHalves>
HIPIFY_DEVICE unsigned row_of(int index) {
  return group() / 4 * 4 + (OfHalves ? member() : (member() & 1) + (index & 2));
}

template <bool OfHalves>
HIPIFY_DEVICE unsigned column_of(int index) {
  return OfHalves ? index : (index & 5) + (member() & 2);
}

// Moves elements from the places of halves to those of floats.
HIPIFY_DEVICE Registers<float, 8> placed_as_floats(Registers<float, 8> row) {
  Registers<float, 8> placed;
#pragma unroll
  for (int index = 0; index < 8; ++index) {
    const unsigned holder = row_of<false>(index) % 4;
    const float near = held_by(group(), holder, row[index & 5]);
    const float far = held_by(group(), holder, row[(index & 5) + 2]);
    placed[index] = member() & 2 ? far : near;
  }
  return placed;
}

template <bool IsARowMajor, bool IsBColumnMajor, bool OfHalves>
HIPIFY_DEVICE Registers<float, 8> multiply_add(Words<2> a, Words<2> b, Registers<float, 8> sums) {
#pragma unroll 1
  for (unsigned k = 0; k < 4; ++k) {
#pragma unroll
    for (int index = 0; index < 8; ++index)
      sums[index] += element<IsARowMajor>(a, row_of<OfHalves>(index), k) *
                     element<IsBColumnMajor>(b, column_of<OfHalves>(index), k);
  }
  return sums;
}

}  // namespace quad_pairs
}  // namespace mma
}  // namespace hipify

#endif
