// Matrix products by the WMMA instructions of gfx11 and gfx12, whose wavefront is one warp.
//
// Such an instruction multiplies 16 lines by 16 lines. Lane l gives it line l % 16 of each factor: all of it
// on gfx11, and half of it on gfx12. It gets the products of its line of the second factor with 8 lines of
// the first, and the other half of the wavefront gets those with the other 8.
#ifndef HIPIFY_MMA_RDNA_H
#define HIPIFY_MMA_RDNA_H

#include <hipify/mma/portable.h>

namespace hipify {
namespace mma {
namespace rdna {

#ifdef __GFX11__
#define HIPIFY_WMMA(types) __builtin_amdgcn_wmma_##types##_w32
constexpr int words_of_slab = 4;
HIPIFY_DEVICE unsigned first_source() { return 0; }
// Which half of the wavefront gets the products with a line of the first factor, and in which register.
HIPIFY_DEVICE unsigned half_for(unsigned line) { return line % 2; }
HIPIFY_DEVICE unsigned register_for(unsigned line) { return line / 2; }
#else
#define HIPIFY_WMMA(types) __builtin_amdgcn_wmma_##types##_w32_gfx12
constexpr int words_of_slab = 2;
HIPIFY_DEVICE unsigned first_source() { return wavefront::lane() / 16 * 2; }
HIPIFY_DEVICE unsigned half_for(unsigned line) { return line / 8; }
HIPIFY_DEVICE unsigned register_for(unsigned line) { return line % 8; }
#endif

// Two slabs. The second is zero where a product has only one.
using Line = Registers<Vector<int, words_of_slab>, 2>;

template <int Slabs>
HIPIFY_DEVICE Vector<float, 8> multiply(F16, F16, Line x, Line y) {
  using Operand = Vector<_Float16, 4 * words_of_slab>;
  return HIPIFY_WMMA(f32_16x16x16_f16)(bit_cast<Operand>(x), bit_cast<Operand>(y), Vector<float, 8>{});
}

template <int Slabs>
HIPIFY_DEVICE Vector<float, 8> multiply(BF16, BF16, Line x, Line y) {
  using Operand = Vector<short, 4 * words_of_slab>;
  return HIPIFY_WMMA(f32_16x16x16_bf16)(bit_cast<Operand>(x), bit_cast<Operand>(y), Vector<float, 8>{});
}

template <int Slabs, bool IsXSigned, bool IsYSigned>
HIPIFY_DEVICE Vector<int, 8> multiply(Integer<8, IsXSigned>, Integer<8, IsYSigned>, Line x, Line y) {
  Vector<int, 8> sums = {};
#pragma unroll
  for (int slab = 0; slab < Slabs; ++slab)
    sums = HIPIFY_WMMA(i32_16x16x16_iu8)(IsXSigned, x[slab], IsYSigned, y[slab], sums, false);
  return sums;
}
#undef HIPIFY_WMMA

}  // namespace rdna

// A's lines are so ordered that each half of the wavefront gets the rows of its own four groups. B's 8 lines
// go in twice, so that a lane gets one of its two columns, and the lane of the neighbouring group the other.
template <class A, class B, int Tiles, int Slabs, If<A::bits == 16 || A::bits == 8> = 0>
HIPIFY_DEVICE Sums<A, Tiles> multiply_add_by(MatrixInstructions, A, B, Factors<Tiles, Slabs> factors,
                                             Sums<A, Tiles> sums) {
  using namespace rdna;
  const unsigned line = wavefront::lane() % 16, is_odd = group() % 2;
  const unsigned row = 4 * half_for(line) + register_for(line) % 4, column = 2 * member() + is_odd;
  Line rows = {}, columns = {};
#pragma unroll
  for (int slab = 0; slab < Slabs; ++slab) {
#pragma unroll
    for (int word = 0; word < words_of_slab; ++word) {
      const unsigned source = first_source() + word;
      const unsigned upper = held_by(row, source, factors.of_a(0, slab));
      const unsigned lower = held_by(row, source, factors.of_a(Tiles - 1, slab));
      rows[slab][word] = register_for(line) < 4 ? upper : lower;
      columns[slab][word] = held_by(column, source, factors.b[slab]);
    }
  }
  const auto all = multiply<Slabs>(A(), B(), rows, columns);

#pragma unroll
  for (int tile = 0; tile < Tiles; ++tile) {
    const typename A::Sum own = all[4 * tile + group() % 4], offered = all[4 * tile + (group() ^ 1) % 4];
    const typename A::Sum other = held_by(group() ^ 1, member(), offered);
    sums[2 * tile] = plus(sums[2 * tile], is_odd ? other : own);
    sums[2 * tile + 1] = plus(sums[2 * tile + 1], is_odd ? own : other);
  }
  return sums;
}

}  // namespace mma
}  // namespace hipify

#endif
