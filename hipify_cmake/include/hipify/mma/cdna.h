// Matrix products by the MFMA instructions of gfx90a and gfx942.
//
// Such an instruction multiplies 16 lines by 16 lines across all 64 lanes. Lane l gives it a quarter, l / 16,
// of line l % 16 of each factor. Each warp supplies 8 of the lines, and the products between the warps are
// dropped. Lane l gets the products of line l % 16 of the second factor with the lines from l / 16 * 4 on.
#ifndef HIPIFY_MMA_CDNA_H
#define HIPIFY_MMA_CDNA_H

#include <hipify/mma/portable.h>

namespace hipify {
namespace mma {
namespace cdna {

// Each element as a float. This serves TF32, and the 16-bit formats on gfx90a, whose own instructions for
// them take denormal numbers for zero.
template <class Format, int Slabs>
HIPIFY_DEVICE Vector<float, 4> multiply(Format, Words<Slabs> x, Words<Slabs> y) {
  Vector<float, 4> sums = {};
#pragma unroll
  for (int slab = 0; slab < Slabs; ++slab) {
#pragma unroll
    for (int index = 0; index < 32 / Format::bits; ++index)
      sums = __builtin_amdgcn_mfma_f32_16x16x4f32(Format::element(x[slab], index), Format::element(y[slab], index),
                                                  sums, 0, 0, 0);
  }
  return sums;
}

#ifdef __gfx90a__
template <int Slabs>
HIPIFY_DEVICE Vector<int, 4> multiply(S8, Words<Slabs> x, Words<Slabs> y) {
  Vector<int, 4> sums = {};
#pragma unroll
  for (int slab = 0; slab < Slabs; ++slab) sums = __builtin_amdgcn_mfma_i32_16x16x16i8(x[slab], y[slab], sums, 0, 0, 0);
  return sums;
}
#else
// These instructions take two slabs.
template <class Operand, int Slabs>
HIPIFY_DEVICE Operand padded(Words<Slabs> words) {
  return bit_cast<Operand>(Words<2>{{words[0], Slabs == 2 ? words[Slabs - 1] : 0}});
}

template <int Slabs>
HIPIFY_DEVICE Vector<float, 4> multiply(F16, Words<Slabs> x, Words<Slabs> y) {
  using Operand = Vector<_Float16, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16f16(padded<Operand>(x), padded<Operand>(y), Vector<float, 4>{}, 0, 0, 0);
}

template <int Slabs>
HIPIFY_DEVICE Vector<float, 4> multiply(BF16, Words<Slabs> x, Words<Slabs> y) {
  using Operand = Vector<short, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(padded<Operand>(x), padded<Operand>(y), Vector<float, 4>{}, 0, 0, 0);
}

template <int Slabs>
HIPIFY_DEVICE Vector<int, 4> multiply(S8, Words<Slabs> x, Words<Slabs> y) {
  return __builtin_amdgcn_mfma_i32_16x16x32_i8(padded<long>(x), padded<long>(y), Vector<int, 4>{}, 0, 0, 0);
}
#endif

// An instruction reads and writes the registers of all lanes, also of a warp that is in another branch.
HIPIFY_DEVICE bool is_warp_alone() { return __builtin_expect(~wavefront::ballot(true) != 0, false); }

template <class Format>
using IfTaken = If<std::is_same<typename Format::Sum, float>::value || std::is_same<Format, S8>::value>;

}  // namespace cdna

template <class Format, int Tiles, int Slabs, cdna::IfTaken<Format> = 0>
HIPIFY_DEVICE Sums<Format, Tiles> multiply_add_by(MatrixInstructions, Format, Format, Factors<Tiles, Slabs> factors,
                                                  Sums<Format, Tiles> sums) {
  if (cdna::is_warp_alone()) return multiply_add_by(Shuffles(), Format(), Format(), factors, sums);

  const unsigned lane = wavefront::lane(), line = lane % 16, quarter = lane / 16;
  // B's lines are so ordered that a lane gets two neighbouring columns for each of the warps.
  const unsigned warp_of_column = line % 4 / 2, column = line / 4 * 2 + line % 2;
  Words<Slabs> columns, rows;
#pragma unroll
  for (int slab = 0; slab < Slabs; ++slab)
    columns[slab] = wavefront::read(factors.b[slab], 32 * warp_of_column + 4 * column + quarter);

#pragma unroll
  for (int tile = 0; tile < Tiles; ++tile) {
#pragma unroll
    for (int slab = 0; slab < Slabs; ++slab) rows[slab] = wavefront::read(factors.of_a(tile, slab), 4 * line + quarter);
    const auto both = cdna::multiply(Format(), columns, rows);
    const unsigned holder = 16 * member() + lane / 4;
    sums[2 * tile] = plus(sums[2 * tile], wavefront::read(line < 8 ? both[0] : both[2], holder));
    sums[2 * tile + 1] = plus(sums[2 * tile + 1], wavefront::read(line < 8 ? both[1] : both[3], holder));
  }
  return sums;
}

// These instructions multiply 4 lines by 4 lines in each four neighbouring lanes, so nothing has to move.
HIPIFY_DEVICE Vector<float, 4> multiply_in_group(MatrixInstructions, Words<2> row, Words<2> column) {
  if (cdna::is_warp_alone()) return multiply_in_group(Shuffles(), row, column);
  Vector<float, 4> products = {};
#ifdef __gfx90a__
#pragma unroll
  for (int k = 0; k < 4; ++k)
    products = __builtin_amdgcn_mfma_f32_4x4x1f32(F16::element(column[k / 2], k % 2), F16::element(row[k / 2], k % 2),
                                                  products, 0, 0, 0);
  return products;
#else
  using Operand = Vector<_Float16, 4>;
  return __builtin_amdgcn_mfma_f32_4x4x4f16(bit_cast<Operand>(column), bit_cast<Operand>(row), products, 0, 0, 0);
#endif
}

}  // namespace mma
}  // namespace hipify

#endif
