// A times B plus C, for one or two tiles of A and one of B, in the best way that the GPU has.
#ifndef HIPIFY_MMA_PRODUCT_H
#define HIPIFY_MMA_PRODUCT_H

#include <hipify/mma/portable.h>

// These overload `multiply_add_by` and `multiply_in_group` for the formats that the GPU's matrix instructions take.
#if defined(HIPIFY_PORTABLE_MMA)
#elif defined(__gfx90a__) || defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) || defined(__gfx950__)
#include <hipify/mma/cdna.h>
#elif defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#include <hipify/mma/rdna.h>
#elif (defined(__gfx1200__) || defined(__gfx1201__)) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#include <hipify/mma/rdna.h>
#endif

namespace hipify {
namespace mma {

// A kernel may have thousands of products in a row, and the compiler's time grows with the square of its length.
#define HIPIFY_OUT_OF_LINE __device__ inline __attribute__((noinline))

template <class A, class B, int Tiles, int Slabs>
HIPIFY_OUT_OF_LINE Sums<A, Tiles> multiply_add(Factors<Tiles, Slabs> factors, Sums<A, Tiles> c) {
  return multiply_add_by(MatrixInstructions(), A(), B(), factors, c);
}

// For integers. Their products alone are too small to overflow.
template <class A, class B, int Tiles, int Slabs>
HIPIFY_DEVICE Sums<A, Tiles> multiply_add(Factors<Tiles, Slabs> factors, Sums<A, Tiles> c, bool saturates) {
  Sums<A, Tiles> d = multiply_add<A, B>(factors, saturates ? Sums<A, Tiles>{} : c);
#pragma unroll
  for (int index = 0; index < 2 * Tiles; ++index)
    if (saturates) d[index] = __builtin_elementwise_add_sat(d[index], c[index]);
  return d;
}

}  // namespace mma
}  // namespace hipify

#endif
