// nvcuda::wmma, in every shape and type.
#include <mma.h>

#include "inputs.cuh"

using namespace nvcuda;
using wmma::col_major;
using wmma::row_major;
namespace bits = wmma::experimental::precision;

constexpr int kOperandWords = 768, kSumWords = 1536, kStride = 48;
__shared__ __align__(32) unsigned operands[4][2][kOperandWords];
__device__ __align__(32) unsigned sums[4][kSumWords];

static __device__ __noinline__ void fill(unsigned* words, int count, Format format, Role role, int round) {
  __syncwarp();
  for (int i = lane(); i < count; i += 32) words[i] = some_word(format, role, round, rank() / 32 * count + i);
  __syncwarp();
}

// The padding counts too, which a store must leave alone.
static __device__ __noinline__ void add_sums(Digest& digest, Format format) {
  __syncwarp();
  for (int i = lane(); i < kSumWords; i += 32) add_result(digest, format, sums[rank() / 32][i]);
}

template <class T> constexpr Format kFormat = PACKED;
template <> constexpr Format kFormat<half> = F16;
template <> constexpr Format kFormat<__nv_bfloat16> = BF16;
template <> constexpr Format kFormat<wmma::precision::tf32> = TF32;
template <> constexpr Format kFormat<float> = F32;
template <> constexpr Format kFormat<double> = F64;
template <> constexpr Format kFormat<int> = S32;

template <class Fragment>
static __device__ int elements(const Fragment& fragment) {
  Digest digest;
  for (int i = 0; i < fragment.num_storage_elements; ++i) digest.add(fragment.x[i]);
  return digest.of(int(fragment.num_elements));
}

struct Plain {
  template <class D, class... Operands>
  __device__ void operator()(D& d, const Operands&... operands) const { wmma::mma_sync(d, operands...); }
};
struct Saturated {
  template <class D, class... Operands>
  __device__ void operator()(D& d, const Operands&... operands) const { wmma::mma_sync(d, operands..., true); }
};
template <wmma::experimental::bmmaBitOp Operation>
struct Counted {
  template <class D, class... Operands>
  __device__ void operator()(D& d, const Operands&... operands) const { wmma::bmma_sync(d, operands..., Operation); }
};

template <int M, int N, int K, class T, class LayoutA, class LayoutB, class TypeC, class TypeD = TypeC, class Multiply = Plain>
static __device__ int product() {
  return in_rounds([](int round, Digest& digest) {
    wmma::fragment<wmma::matrix_a, M, N, K, T, LayoutA> a;
    wmma::fragment<wmma::matrix_b, M, N, K, T, LayoutB> b;
    wmma::fragment<wmma::accumulator, M, N, K, TypeC> c;
    wmma::fragment<wmma::accumulator, M, N, K, TypeD> d;
    using Stored = typename decltype(a)::storage_element_type;
    const int warp = rank() / 32, stride = K > 16 ? 2 * K : kStride;
    fill(operands[warp][A], kOperandWords, kFormat<T>, A, round);
    fill(operands[warp][B], kOperandWords, kFormat<T>, B, round);
    fill(sums[warp], kSumWords, kFormat<TypeC>, C, round);
    wmma::load_matrix_sync(a, (const Stored*)operands[warp][A], stride);
    wmma::load_matrix_sync(b, (const Stored*)operands[warp][B], stride);
    wmma::load_matrix_sync(c, (const TypeC*)sums[warp], kStride, round % 2 ? wmma::mem_col_major : wmma::mem_row_major);
    Multiply()(d, a, b, c);
    fill(sums[warp], kSumWords, kFormat<TypeD>, C, PLAIN);
    wmma::store_matrix_sync((TypeD*)sums[warp], d, kStride, round % 3 ? wmma::mem_col_major : wmma::mem_row_major);
    add_sums(digest, kFormat<TypeD>);
    // NVIDIA does not promise which lane holds what, but kernels count on it.
    if (round == PLAIN) digest.of(elements(a), elements(b), elements(c));
  });
}

PROBE(wmma_16x16_half) { out[rank()] = product<16, 16, 16, half, row_major, col_major, float>(); }
PROBE(wmma_16x16_half_to_half) { out[rank()] = product<16, 16, 16, half, col_major, row_major, half>(); }
PROBE(wmma_32x8_half) { out[rank()] = product<32, 8, 16, half, row_major, row_major, half, float>(); }
PROBE(wmma_8x32_half) { out[rank()] = product<8, 32, 16, half, col_major, col_major, float, half>(); }
PROBE(wmma_16x16_bf16) { out[rank()] = product<16, 16, 16, __nv_bfloat16, row_major, row_major, float>(); }
PROBE(wmma_32x8_bf16) { out[rank()] = product<32, 8, 16, __nv_bfloat16, col_major, col_major, float>(); }
PROBE(wmma_8x32_bf16) { out[rank()] = product<8, 32, 16, __nv_bfloat16, row_major, col_major, float>(); }
PROBE(wmma_tf32) { out[rank()] = product<16, 16, 8, wmma::precision::tf32, col_major, col_major, float>(); }
PROBE(wmma_double) { out[rank()] = product<8, 8, 4, double, row_major, row_major, double>(); }
PROBE(wmma_16x16_s8) { out[rank()] = product<16, 16, 16, signed char, row_major, col_major, int, int, Saturated>(); }
PROBE(wmma_32x8_u8) { out[rank()] = product<32, 8, 16, unsigned char, col_major, row_major, int>(); }
PROBE(wmma_8x32_s8) { out[rank()] = product<8, 32, 16, signed char, row_major, row_major, int>(); }
PROBE(wmma_s4) { out[rank()] = product<8, 8, 32, bits::s4, row_major, col_major, int>(); }
PROBE(wmma_u4) { out[rank()] = product<8, 8, 32, bits::u4, row_major, col_major, int, int, Saturated>(); }
PROBE(wmma_xor) { out[rank()] = product<8, 8, 128, bits::b1, row_major, col_major, int, int, Counted<wmma::experimental::bmmaBitOpXOR>>(); }
PROBE(wmma_and) { out[rank()] = product<8, 8, 128, bits::b1, row_major, col_major, int, int, Counted<wmma::experimental::bmmaBitOpAND>>(); }

PROBE(wmma_fill) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, row_major> halves;
  wmma::fragment<wmma::matrix_b, 8, 8, 32, bits::s4, col_major> nibbles;
  wmma::fragment<wmma::matrix_a, 8, 8, 128, bits::b1, row_major> flags;
  wmma::fragment<wmma::accumulator, 32, 8, 16, float> floats;
  wmma::fill_fragment(halves, 1.5f);
  wmma::fill_fragment(nibbles, rank() - 64);
  wmma::fill_fragment(flags, rank());
  wmma::fill_fragment(floats, rank());
  out[rank()] = Digest().of(halves, nibbles.x[0], flags.x[0], floats, int(sizeof flags), int(alignof(decltype(halves))));
}

PROBE(wmma_float_to_tf32) {
  out[rank()] = Digest().of(wmma::__float_to_tf32(some_float(rank())), wmma::__float_to_tf32(__uint_as_float(rank() << 25 | 0x3000)),
                            wmma::__float_to_tf32(__uint_as_float(rank() << 25 | 0x1000)));
}
