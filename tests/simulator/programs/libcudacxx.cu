// cuda::ptx against the instructions that it stands for, and libcu++ mixed with Thrust.
#include <thrust/device_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/swap.h>

#include <cstdint>
#include <cuda/ptx>
#include <cuda/std/complex>
#include <cuda/std/tuple>
#include <cuda/std/utility>

#include "buffers.h"

namespace ptx = cuda::ptx;
namespace cs = cuda::std;

// A kernel leaves the line of a check that fails.
#define CHECK(...) ((__VA_ARGS__) ? 0 : *failed = __LINE__)
#define EQUALS_PTX(value, instruction)                                      \
  {                                                                         \
    uint32_t expected;                                                      \
    asm volatile(instruction : "=r"(expected) : "r"(a), "r"(b), "r"(small)); \
    CHECK(uint32_t(value) == expected);                                     \
  }

int failed_line(void (*kernel)(int*)) {
  int* failed = zeroed(1);
  kernel<<<1, dim3(8, 4, 4)>>>(failed);
  OK(cudaDeviceSynchronize());
  return fetched(failed);
}

__global__ void compare_with_ptx(int* failed) {
  const uint32_t rank = threadIdx.x + 8 * threadIdx.y + 32 * threadIdx.z, small = rank % 41;
  const uint32_t a = rank < 3 ? rank - 1 : rank * 2654435761u >> rank % 5, b = ~a * 40503u;
  CHECK(ptx::get_sreg_laneid() == rank % 32 && ptx::get_sreg_tid_y() == threadIdx.y && ptx::get_sreg_ntid_x() == 8);
  CHECK(ptx::get_sreg_lanemask_lt() == (1u << rank % 32) - 1 && ptx::get_sreg_lanemask_ge() == ~0u << rank % 32);
  EQUALS_PTX(ptx::bfind(int32_t(a)), "bfind.s32 %0, %1;")
  EQUALS_PTX(ptx::bfind_shiftamt(a), "bfind.shiftamt.u32 %0, %1;")
  EQUALS_PTX(ptx::shl(a, small), "shl.b32 %0, %1, %3;")
  EQUALS_PTX(ptx::shr(int32_t(a), small), "shr.s32 %0, %1, %3;")
  EQUALS_PTX(ptx::bmsk_clamp(small, a), "bmsk.clamp.b32 %0, %3, %1;")
  EQUALS_PTX(ptx::bmsk_wrap(small, a), "bmsk.wrap.b32 %0, %3, %1;")
  EQUALS_PTX(ptx::prmt(a, b, b), "prmt.b32 %0, %1, %2, %2;")
  EQUALS_PTX(ptx::prmt_b4e(a, b, small), "prmt.b32.b4e %0, %1, %2, %3;")
  EQUALS_PTX(ptx::shfl_sync_idx(a, 7, 31, ~0u), "shfl.sync.idx.b32 %0, %1, 7, 31, -1;")
  EQUALS_PTX(ptx::shfl_sync_bfly(a, 17, 31, ~0u), "shfl.sync.bfly.b32 %0, %1, 17, 31, -1;")
  EQUALS_PTX(ptx::shfl_sync_down(a, 5, 0x101f, ~0u), "shfl.sync.down.b32 %0, %1, 5, 0x101f, -1;")
  bool has_lower;
  const float lower = ptx::shfl_sync_up(rank * 0.5f, has_lower, 3, 0x1800, ~0u);
  CHECK(has_lower == (rank % 8 >= 3) && lower == (has_lower ? rank - 3 : rank) * 0.5f);
}

CASE(cuda_ptx) { OK(failed_line(compare_with_ptx)); }

// In CUDA, Thrust's pairs and tuples are those of libcu++.
__global__ void mix_tuples(int* failed) {
  const int given = threadIdx.x;
  int first, second;
  thrust::tie(first, second) = cs::make_pair(given, 5);
  CHECK(first == given && second == 5);
  if (given < 8) cuda::std::tie(second, cs::ignore, first) = thrust::make_tuple(given + 1, 0, 9);
  CHECK(first == 9 && second == given + 1);

  int numbers[] = {1, 7};
  const auto zipped = thrust::make_zip_iterator(thrust::make_tuple(+numbers, thrust::make_counting_iterator(given)));
  cs::get<0>(zipped[1]) += cs::get<1>(zipped[1]);
  cs::tuple<int, float> own(given, 2.5f);
  thrust::get<0>(own) += 4;
  CHECK(numbers[1] == 8 + given && cs::get<0>(own) == given + 4 && thrust::get<1>(cs::make_pair(1, 2)) == 2);

  const auto difference = [](cs::tuple<int, long> both) { return cs::get<0>(both) - cs::get<1>(both); };
  const auto from_tuple = thrust::make_zip_iterator(cs::make_tuple(+numbers, thrust::make_counting_iterator(3)));
  CHECK(difference(from_tuple[1]) == 4 + given && difference(thrust::make_tuple(5, 2)) == 3);

  thrust::pair<cs::complex<float>, int> left({1, 2}, 3), right({4, 5}, given);
  cs::pair<int, int> small(1, 2), large(30, given);
  thrust::swap(left, right);
  thrust::swap(small, large);
  CHECK(left.second == given && right.first.imag() == 2 && small.second == given && large.first == 1);
}

CASE(tuples_of_both_libraries) { OK(failed_line(mix_tuples)); }

// Growing swaps the vector's iterators and its allocator.
CASE(a_vector_of_complex_numbers_grows) {
  using Complex = cs::complex<float>;
  thrust::device_vector<Complex> numbers(1, Complex(1, 2));
  numbers.resize(9);
  HOLDS(Complex(numbers[0]) == Complex(1, 2) && Complex(numbers[8]) == Complex());
}
