#define M 16
#define N 16
#define K 16
#define A inputs
#define BF16 1
#include <mma.h>
using namespace nvcuda::wmma;

__global__ void square(const half* inputs, float* out) {
  fragment<matrix_a, M, N, K, half, row_major> left;
  fragment<matrix_b, M, N, K, half, row_major> right;
  fragment<accumulator, M, N, K, float> sums;
  fill_fragment(sums, BF16);
  load_matrix_sync(left, A, K);
  load_matrix_sync(right, A, N);
  mma_sync(sums, left, right, sums);
  store_matrix_sync(out, sums, N, mem_row_major);
}
