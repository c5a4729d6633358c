// Matrix products by shuffles and ordinary arithmetic, which are right on every GPU.
#ifndef HIPIFY_MMA_PORTABLE_H
#define HIPIFY_MMA_PORTABLE_H

#include <hipify/mma/formats.h>
#include <hipify/mma/tiles.h>

namespace hipify {
namespace mma {

template <class Format, int Tiles>
using Sums = Registers<typename Format::Sum, 2 * Tiles>;

// The ways to multiply. A call for the second takes the first where it has no overload of its own.
struct Shuffles {};
struct MatrixInstructions : Shuffles {};

template <class A, class B, int Tiles, int Slabs>
HIPIFY_DEVICE Sums<A, Tiles> multiply_add_by(Shuffles, A, B, Factors<Tiles, Slabs> factors, Sums<A, Tiles> sums) {
#pragma unroll
  for (unsigned source = 0; source < 4; ++source) {
#pragma unroll
    for (int slab = 0; slab < Slabs; ++slab) {
      const unsigned left = held_by(2 * member(), source, factors.b[slab]);
      const unsigned right = held_by(2 * member() + 1, source, factors.b[slab]);
#pragma unroll
      for (int tile = 0; tile < Tiles; ++tile) {
        const unsigned row = held_by(group(), source, factors.of_a(tile, slab));
        sums[2 * tile] = add_products(A(), B(), row, left, sums[2 * tile]);
        sums[2 * tile + 1] = add_products(A(), B(), row, right, sums[2 * tile + 1]);
      }
    }
  }
  return sums;
}

// The products of a lane's row of four halves with the column of each member of its group.
HIPIFY_DEVICE Vector<float, 4> multiply_in_group(Shuffles, Words<2> row, Words<2> column) {
  Vector<float, 4> products;
#pragma unroll
  for (unsigned source = 0; source < 4; ++source) {
    const Words<2> held = held_by(group(), source, column);
    products[source] = add_products(F16(), F16(), row[1], held[1], add_products(F16(), F16(), row[0], held[0], 0));
  }
  return products;
}

// m8n8k4 of doubles. These fused steps, in this order, give NVIDIA's result to the last bit.
template <class Fused>
HIPIFY_DEVICE Registers<double, 2> multiply_add_doubles(double a, double b, Registers<double, 2> sums, Fused fused) {
#pragma unroll
  for (unsigned source = 0; source < 4; ++source) {
    const double row = held_by(group(), source, a);
    sums[0] = fused(row, held_by(2 * member(), source, b), sums[0]);
    sums[1] = fused(row, held_by(2 * member() + 1, source, b), sums[1]);
  }
  return sums;
}

}  // namespace mma
}  // namespace hipify

#endif
