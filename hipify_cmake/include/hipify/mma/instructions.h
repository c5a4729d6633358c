// What PTX's mma, ldmatrix and movmatrix become. translate/ptx/matrix.py has their rows.
#ifndef HIPIFY_MMA_INSTRUCTIONS_H
#define HIPIFY_MMA_INSTRUCTIONS_H

#include <hipify/mma/product.h>
#include <hipify/mma/quad_pairs.h>
#include <hipify/ptx/reals.h>

namespace hipify {
namespace ptx {

// The formats, as a row spells them.
namespace factor {
using mma::F16;
using Bf16 = mma::BF16;
using Tf32 = mma::TF32;
using mma::S4;
using mma::S8;
using mma::U4;
using mma::U8;
using Xor = mma::Bit<true>;
using And = mma::Bit<false>;
}  // namespace factor

enum class Major { Row, Col };

// From C's registers to sums. A register of B32 holds two halves.
template <class T, int Count>
HIPIFY_DEVICE mma::Registers<T, Count> sums_in(Vector<T, Count> c) {
  return bit_cast<mma::Registers<T, Count>>(c);
}

template <int Count>
HIPIFY_DEVICE mma::Registers<float, 2 * Count> sums_in(Vector<B32, Count> c) {
  mma::Registers<float, 2 * Count> sums;
#pragma unroll
  for (int index = 0; index < 2 * Count; ++index) sums[index] = mma::F16::element(c[index / 2], index % 2);
  return sums;
}

// From sums to D's registers.
template <class D, class T, int Count, If<kIs<D, T>> = 0>
HIPIFY_DEVICE Vector<T, Count> registers_of(mma::Registers<T, Count> sums) {
  return bit_cast<Vector<T, Count>>(sums);
}

template <class D, int Count, If<kIs<D, F16>> = 0>
HIPIFY_DEVICE Vector<B32, Count / 2> registers_of(mma::Registers<float, Count> sums) {
  Vector<B32, Count / 2> d;
#pragma unroll
  for (int index = 0; index < Count / 2; ++index) d[index] = mma::F16::word(sums[2 * index], sums[2 * index + 1]);
  return d;
}

// The numbers of registers tell the shape.
template <class D, class A, class B = A, bool... Saturates, int OfA, int OfB, class C>
HIPIFY_DEVICE auto multiply_matrices(Vector<B32, OfA> a, Vector<B32, OfB> b, C c) {
  const mma::Factors<OfA / OfB, OfB> factors = {bit_cast<mma::Words<OfA>>(a), bit_cast<mma::Words<OfB>>(b)};
  return registers_of<D>(mma::multiply_add<A, B>(factors, sums_in(c), Saturates...));
}

template <Rounding R>
HIPIFY_DEVICE Vector<F64, 2> multiply_doubles(Vector<F64, 1> a, Vector<F64, 1> b, Vector<F64, 2> c) {
  const auto step = [](F64 x, F64 y, F64 z) { return fused(kRound<R>, x, y, z); };
  return registers_of<F64>(mma::multiply_add_doubles(a[0], b[0], sums_in(c), step));
}

template <class D, Major A, Major B, class C, int OfC>
HIPIFY_OUT_OF_LINE auto multiply_in_quad_pairs(Vector<B32, 2> a, Vector<B32, 2> b, Vector<C, OfC> c) {
  auto sums = sums_in(c);
  if (kIs<D, F32> && !kIs<C, F32>) sums = mma::quad_pairs::placed_as_floats(sums);
  return registers_of<D>(mma::quad_pairs::multiply_add<A == Major::Row, B == Major::Col, kIs<D, F16>>(
      bit_cast<mma::Words<2>>(a), bit_cast<mma::Words<2>>(b), sums));
}

// Of an 8 by 8 matrix of 16-bit elements, group g holds row g.
HIPIFY_DEVICE B32 transposed_matrix(B32 pair) {
  const unsigned holder = mma::group() / 2, shift = mma::group() % 2 * 16;
  const B32 low = mma::held_by(2 * mma::member(), holder, pair) >> shift;
  const B32 high = mma::held_by(2 * mma::member() + 1, holder, pair) >> shift;
  return (low & 0xffff) | high << 16;
}

// Lane 8m + g names row g of matrix m. The rows are in shared memory, whose addresses take one shuffle.
template <int Count, bool Transposes>
HIPIFY_DEVICE Vector<B32, Count> load_matrices(const void* row) {
  const U32 address = __cvta_generic_to_shared(row);
  Vector<B32, Count> pairs;
  wavefront::sync();
#pragma unroll
  for (int matrix = 0; matrix < Count; ++matrix) {
    const U32 own_row = wavefront::read(address, Warp32::first_lane() + 8 * matrix + mma::group());
    const B32 pair = static_cast<const B32*>(__cvta_shared_to_generic(own_row))[mma::member()];
    pairs[matrix] = Transposes ? transposed_matrix(pair) : pair;
  }
  wavefront::sync();
  return pairs;
}

}  // namespace ptx
}  // namespace hipify

#endif
