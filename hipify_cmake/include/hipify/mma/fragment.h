// The types of nvcuda::wmma. NVIDIA does not promise which lane holds which element, but kernels count on it,
// so it is as on sm_80 and sm_90.
#ifndef HIPIFY_MMA_FRAGMENT_H
#define HIPIFY_MMA_FRAGMENT_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hipify/mma/formats.h>
#include <hipify/mma/tiles.h>

namespace nvcuda {
namespace wmma {
struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
}  // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental
}  // namespace wmma
}  // namespace nvcuda

namespace hipify {
namespace mma {

// For each type of element: its format, the type in a fragment's `x`, and what a pointer to it points to.
template <class TheFormat, class TheStored, class ThePointee = TheStored>
struct Described {
  using Format = TheFormat;
  using Stored = TheStored;
  using Pointee = ThePointee;
  static constexpr int per_stored = 8 * sizeof(Stored) / Format::bits;
};

template <int Bits>
struct Plain {
  static constexpr int bits = Bits;
};

template <class T>
struct Element : Described<Plain<8 * sizeof(T)>, T> {};
template <>
struct Element<__half> : Described<F16, __half> {};
template <>
struct Element<__hip_bfloat16> : Described<BF16, __hip_bfloat16> {};
template <>
struct Element<nvcuda::wmma::precision::tf32> : Described<TF32, float> {};
template <>
struct Element<signed char> : Described<S8, signed char> {};
template <>
struct Element<unsigned char> : Described<U8, unsigned char> {};
template <>
struct Element<nvcuda::wmma::experimental::precision::s4> : Described<S4, int, void> {};
template <>
struct Element<nvcuda::wmma::experimental::precision::u4> : Described<U4, unsigned, void> {};
template <>
struct Element<nvcuda::wmma::experimental::precision::b1> : Described<Bit<true>, unsigned, void> {};

struct Place {
  unsigned row, column;
};

// A product of fragments is made of blocks, each of which is one `product`. Its first factor is the one with
// more lines, so 8 by 32 is worked out transposed.
template <int M, int N>
struct Shape {
  static constexpr bool is_transposed = M < N;
  static constexpr int tiles = M * N > 64 ? 2 : 1;
  static constexpr int blocks = M * N / 64 / tiles;
  static constexpr int blocks_of_first = (is_transposed ? N : M) / 8 / tiles;

  // Of an accumulator's element.
  static HIPIFY_DEVICE Place place(int index) {
    const int block = index / 2 / tiles;
    const unsigned first = 8 * (block % blocks_of_first * tiles + index / 2 % tiles) + group();
    const unsigned second = 8 * (block / blocks_of_first) + 2 * member() + index % 2;
    return is_transposed ? Place{second, first} : Place{first, second};
  }
};

// A fragment of A or B. Its registers go through the tiles, then the slabs, and then the blocks.
template <class Use, int M, int N, int K, class T>
struct Factor {
  static constexpr bool is_a = std::is_same<Use, nvcuda::wmma::matrix_a>::value;
  static constexpr int bits = Element<T>::Format::bits;
  static constexpr int per_register = bits == 64 ? 1 : 32 / bits;
  static constexpr int tiles = is_a != Shape<M, N>::is_transposed ? Shape<M, N>::tiles : 1;
  static constexpr int slabs = K / 4 / per_register;
  static constexpr int registers = (is_a ? M : N) / 8 * slabs;
  // Halves are repeated up to the number that sm_70 needed.
  static constexpr int elements = std::is_same<T, __half>::value ? 16 : registers * per_register;

  // Of an element: its line as the row, and how far along the line it lies as the column.
  static HIPIFY_DEVICE Place place(int index) {
    const int at = index / per_register % registers, tile = at / tiles / slabs * tiles + at % tiles;
    return {8 * tile + group(), (at / tiles % slabs * 4 + member()) * per_register + index % per_register};
  }
};

template <int M, int N, int K, class T>
struct Factor<nvcuda::wmma::accumulator, M, N, K, T> {
  static constexpr int elements = M * N / 32;
};

}  // namespace mma
}  // namespace hipify

namespace nvcuda {
namespace wmma {

template <class T>
struct helper_traits {
  using element_type = T;
  using storage_element_type = typename ::hipify::mma::Element<T>::Stored;
  using fill_argument_type = storage_element_type;
};

template <class Use, int M, int N, int K, class T, class Layout = void>
class alignas(8) fragment {
 public:
  using element_type = T;
  using storage_element_type = typename helper_traits<T>::storage_element_type;
  enum { num_elements = ::hipify::mma::Factor<Use, M, N, K, T>::elements };
  enum { num_storage_elements = num_elements / ::hipify::mma::Element<T>::per_stored };

  storage_element_type x[num_storage_elements];

  static_assert((M * N == 256 && M >= 8 && N >= 8 && K == 16) || (M == 16 && N == 16 && K == 8) ||
                    (M == 8 && N == 8 && (K == 4 || K == 32 || K == 128)),
                "wmma has no fragment of this shape");
};

}  // namespace wmma
}  // namespace nvcuda

#endif
