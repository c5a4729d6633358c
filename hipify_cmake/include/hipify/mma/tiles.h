// How NVIDIA spreads a matrix over a warp.
//
// A line is a row of A or a column of B. The warp has 8 groups of 4 members, and group g holds line g of each
// tile of 8 lines. One register in each of its members makes a slab: a stretch of that line, in their order.
// Of a tile of the result, member m of group g holds the columns 2m and 2m + 1 of row g.
#ifndef HIPIFY_MMA_TILES_H
#define HIPIFY_MMA_TILES_H

#include <hipify/warp/models.h>

namespace hipify {
namespace mma {

template <class T, int Count>
struct Registers {
  HIPIFY_DEVICE T& operator[](int index) { return values[index]; }
  HIPIFY_DEVICE const T& operator[](int index) const { return values[index]; }
  T values[Count];
};

template <int Count>
using Words = Registers<unsigned, Count>;

// A's registers go through the tiles first, and then through the slabs. B has one tile.
template <int Tiles, int Slabs>
struct Factors {
  HIPIFY_DEVICE unsigned of_a(int tile, int slab) const { return a[slab * Tiles + tile]; }
  Words<Tiles * Slabs> a;
  Words<Slabs> b;
};

template <class T, int Count>
using Vector = T __attribute__((ext_vector_type(Count)));

HIPIFY_DEVICE unsigned group() { return wavefront::lane() % 32 / 4; }
HIPIFY_DEVICE unsigned member() { return wavefront::lane() % 4; }

// The value that a lane of the caller's own warp holds.
template <class T>
HIPIFY_DEVICE T held_by(unsigned group, unsigned member, HIPIFY_MAYBE_UNSET T value) {
  return wavefront::read(value, Warp32::first_lane() + 4 * group + member);
}

}  // namespace mma
}  // namespace hipify

#endif
