// Volta's m8n8k4 of halves. Groups g and g + 4 make a pair, and each of the four pairs has its own matrices.
// The first group has the lines 0 to 3 of each factor, and the second has the others.
#ifndef HIPIFY_MMA_QUAD_PAIRS_H
#define HIPIFY_MMA_QUAD_PAIRS_H

#include <hipify/mma/product.h>
#include <initializer_list>

namespace hipify {
namespace mma {
namespace quad_pairs {

// From one element of each of the group's four lines to the member's own line.
HIPIFY_DEVICE Words<2> transposed(Words<2> elements) {
  Words<2> line = {};
#pragma unroll
  for (unsigned k = 0; k < 4; ++k) {
    const auto held = bit_cast<unsigned long long>(held_by(group(), k, elements));
    line[k / 2] |= static_cast<unsigned>(held >> 16 * member() & 0xffff) << 16 * (k % 2);
  }
  return line;
}

// Of a result of halves a lane holds a row. Of one of floats it holds a part of two rows, and the lane two
// places away holds the rest of them.
HIPIFY_DEVICE Registers<float, 8> placed_as_floats(Registers<float, 8> row) {
  const bool is_upper = member() & 2;
#pragma unroll
  for (int index : {0, 1, 4, 5}) {
    const float low = row[index], high = row[index + 2];
    const float other = held_by(group(), member() ^ 2, is_upper ? low : high);
    row[index] = is_upper ? other : low;
    row[index + 2] = is_upper ? high : other;
  }
  return row;
}

template <bool IsARowMajor, bool IsBColumnMajor, bool OfHalves>
HIPIFY_DEVICE Registers<float, 8> multiply_add(Words<2> a, Words<2> b, Registers<float, 8> sums) {
  const Words<2> row = IsARowMajor ? a : transposed(a), column = IsBColumnMajor ? b : transposed(b);
  Registers<float, 8> products;
#pragma unroll
  for (unsigned side = 0; side < 2; ++side) {
    const auto four = multiply_in_group(MatrixInstructions(), row, held_by(group() % 4 + 4 * side, member(), column));
#pragma unroll
    for (int index = 0; index < 4; ++index) products[4 * side + index] = four[index];
  }
  if (!OfHalves) products = placed_as_floats(products);
#pragma unroll
  for (int index = 0; index < 8; ++index) sums[index] += products[index];
  return sums;
}

}  // namespace quad_pairs
}  // namespace mma
}  // namespace hipify

#endif
