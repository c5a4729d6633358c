// The functions of nvcuda::wmma.
#ifndef HIPIFY_MMA_WMMA_H
#define HIPIFY_MMA_WMMA_H

#include <hipify/mma/fragment.h>
#include <hipify/mma/product.h>

namespace hipify {
namespace mma {

// What fills a stored element with a value. Elements of less than a byte share one.
template <class T, class Stored, If<Element<T>::per_stored == 1> = 0>
HIPIFY_DEVICE Stored repeated(Stored value) {
  return value;
}

template <class T, class Stored, If<Element<T>::per_stored != 1> = 0>
HIPIFY_DEVICE Stored repeated(Stored value) {
  constexpr unsigned mask = (1 << Element<T>::Format::bits) - 1;
  return (value & mask) * (~0u / mask);
}

template <int Bytes>
struct alignas(Bytes) Aligned {
  char bytes[Bytes];
};

HIPIFY_DEVICE size_t offset(Place place, unsigned stride, bool is_row_major) {
  return is_row_major ? size_t{place.row} * stride + place.column : size_t{place.column} * stride + place.row;
}

// Between an accumulator's elements and the sums, which are wider than halves.
template <class T>
HIPIFY_DEVICE void assign(T& to, T from) {
  to = from;
}
HIPIFY_DEVICE void assign(float& to, __half from) { to = __half2float(from); }
HIPIFY_DEVICE void assign(__half& to, float from) { to = __float2half(from); }

template <int Count, class Fragment>
HIPIFY_DEVICE Words<Count> words_of_block(const Fragment& fragment, int block) {
  Words<Count> words;
  __builtin_memcpy(&words, reinterpret_cast<const char*>(fragment.x) + block * sizeof words, sizeof words);
  return words;
}

template <class Format, int M, int N, int K, class D, class A, class B, class C, class... Saturation>
HIPIFY_DEVICE void multiply_add_fragments(D& d, const A& a, const B& b, const C& c, Saturation... saturates) {
  using Whole = Shape<M, N>;
  constexpr int tiles = Whole::tiles, slabs = K * Format::bits / 128;
#pragma unroll
  for (int block = 0; block < Whole::blocks; ++block) {
    const int first = block % Whole::blocks_of_first, second = block / Whole::blocks_of_first;
    const Factors<tiles, slabs> factors = {
        Whole::is_transposed ? words_of_block<tiles * slabs>(b, first) : words_of_block<tiles * slabs>(a, first),
        Whole::is_transposed ? words_of_block<slabs>(a, second) : words_of_block<slabs>(b, second)};
    Sums<Format, tiles> sums;
#pragma unroll
    for (int index = 0; index < 2 * tiles; ++index) assign(sums[index], c.x[2 * tiles * block + index]);
    sums = multiply_add<Format, Format>(factors, sums, saturates...);
#pragma unroll
    for (int index = 0; index < 2 * tiles; ++index) assign(d.x[2 * tiles * block + index], sums[index]);
  }
}

}  // namespace mma
}  // namespace hipify

namespace nvcuda {
namespace wmma {

// To the nearest, and a tie away from zero.
HIPIFY_DEVICE float __float_to_tf32(float value) {
  constexpr unsigned ignored = ::hipify::mma::TF32::ignored, exponent = 0x7f800000;
  const unsigned bits = ::hipify::bit_cast<unsigned>(value);
  return ::hipify::bit_cast<float>(((bits & exponent) == exponent ? bits : bits + ignored / 2 + 1) & ~ignored);
}

template <class Use, int M, int N, int K, class T, class Layout>
HIPIFY_DEVICE void fill_fragment(fragment<Use, M, N, K, T, Layout>& filled,
                                 const typename helper_traits<T>::fill_argument_type& value) {
  const auto stored = ::hipify::mma::repeated<T>(value);
#pragma unroll
  for (auto& element : filled.x) element = stored;
}

// Loads and stores are steps of the whole warp, so other lanes' accesses must stay on their side of them.
template <class Use, int M, int N, int K, class T, class Layout>
HIPIFY_DEVICE void load_matrix_sync(fragment<Use, M, N, K, T, Layout>& loaded,
                                    const typename ::hipify::mma::Element<T>::Pointee* matrix, unsigned stride) {
  using Factor = ::hipify::mma::Factor<Use, M, N, K, T>;
  constexpr bool lines_are_rows = Factor::is_a == std::is_same<Layout, row_major>::value;
  static_assert(lines_are_rows || Factor::bits >= 8,
                "with elements of less than a byte, A must be row_major and B col_major");
  // A register's elements are read at once where they lie side by side. CUDA demands the alignment for that.
  constexpr int step = lines_are_rows ? Factor::per_register : 1, bytes = step * Factor::bits / 8;
  ::hipify::wavefront::sync();
#pragma unroll
  for (int index = 0; index < Factor::elements / step; ++index) {
    const size_t offset = ::hipify::mma::offset(Factor::place(index * step), stride, lines_are_rows) / step;
    __builtin_memcpy(reinterpret_cast<char*>(loaded.x) + index * bytes,
                     reinterpret_cast<const ::hipify::mma::Aligned<bytes>*>(matrix) + offset, bytes);
  }
  ::hipify::wavefront::sync();
}

template <int M, int N, int K, class T>
HIPIFY_DEVICE void load_matrix_sync(fragment<accumulator, M, N, K, T>& loaded, const ::hipify::Same<T>* matrix,
                                    unsigned stride, layout_t layout) {
  namespace mma = ::hipify::mma;
  ::hipify::wavefront::sync();
#pragma unroll
  for (int index = 0; index < M * N / 32; ++index)
    loaded.x[index] = matrix[mma::offset(mma::Shape<M, N>::place(index), stride, layout == mem_row_major)];
  ::hipify::wavefront::sync();
}

template <int M, int N, int K, class T>
HIPIFY_DEVICE void store_matrix_sync(::hipify::Same<T>* matrix, const fragment<accumulator, M, N, K, T>& stored,
                                     unsigned stride, layout_t layout) {
  namespace mma = ::hipify::mma;
  ::hipify::wavefront::sync();
#pragma unroll
  for (int index = 0; index < M * N / 32; ++index)
    matrix[mma::offset(mma::Shape<M, N>::place(index), stride, layout == mem_row_major)] = stored.x[index];
  ::hipify::wavefront::sync();
}

template <int M, int N, int K, class T, class LayoutA, class LayoutB, class C, class D,
          ::hipify::If<std::is_same<typename ::hipify::mma::Element<T>::Format::Sum, float>::value> = 0>
HIPIFY_DEVICE void mma_sync(fragment<accumulator, M, N, K, D>& d, const fragment<matrix_a, M, N, K, T, LayoutA>& a,
                            const fragment<matrix_b, M, N, K, T, LayoutB>& b,
                            const fragment<accumulator, M, N, K, C>& c) {
  using Format = typename ::hipify::mma::Element<T>::Format;
  ::hipify::mma::multiply_add_fragments<Format, M, N, K>(d, a, b, c);
}

template <int M, int N, int K, class T, class LayoutA, class LayoutB>
HIPIFY_DEVICE void mma_sync(fragment<accumulator, M, N, K, int>& d, const fragment<matrix_a, M, N, K, T, LayoutA>& a,
                            const fragment<matrix_b, M, N, K, T, LayoutB>& b,
                            const fragment<accumulator, M, N, K, int>& c, bool saturates = false) {
  using Format = typename ::hipify::mma::Element<T>::Format;
  ::hipify::mma::multiply_add_fragments<Format, M, N, K>(d, a, b, c, saturates);
}

template <class LayoutA, class LayoutB>
HIPIFY_DEVICE void mma_sync(fragment<accumulator, 8, 8, 4, double>& d,
                            const fragment<matrix_a, 8, 8, 4, double, LayoutA>& a,
                            const fragment<matrix_b, 8, 8, 4, double, LayoutB>& b,
                            const fragment<accumulator, 8, 8, 4, double>& c) {
  const auto fused = [](double x, double y, double z) { return __builtin_fma(x, y, z); };
  const auto sums = ::hipify::mma::multiply_add_doubles(a.x[0], b.x[0], {{c.x[0], c.x[1]}}, fused);
  d.x[0] = sums[0];
  d.x[1] = sums[1];
}

HIPIFY_YIELDING HIPIFY_DEVICE void bmma_sync(
    fragment<accumulator, 8, 8, 128, int>& d,
    const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>& a,
    const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major>& b,
    const fragment<accumulator, 8, 8, 128, int>& c, experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  namespace mma = ::hipify::mma;
  if (operation == experimental::bmmaBitOpXOR)
    mma::multiply_add_fragments<mma::Bit<true>, 8, 8, 128>(d, a, b, c);
  else
    mma::multiply_add_fragments<mma::Bit<false>, 8, 8, 128>(d, a, b, c);
}

}  // namespace wmma
}  // namespace nvcuda

#endif
