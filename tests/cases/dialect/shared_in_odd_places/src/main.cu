#include <array>
#include <cuda_fp16.h>
#include <cuComplex.h>
#include <utility>
#include "cell.h"
template <class T> struct Pool { __device__ T* get() { extern __shared__ Cell dynamic[]; __shared__ typename T::Part parts[4]; return (T*)(dynamic + parts[0].n); } };
struct Whole { typedef Cell Part; };
#define TILE 8
#define DECLARE(name) __shared__ Cell name[TILE]
__global__ void stage(int* out, int which) {
  if (which < 0) goto done;
  {
    __shared__ Cell inner;
    *out = inner.n;
  }
  SHARED_MEMORY Cell from_header[2];
  __shared__ Cell (*rows)[4];
  __shared__ Cell grid[2][4];
  __shared__ std::pair<int, float> pairs[4];
  __shared__ std::array<Cell, 2> row;
  __shared__ Matrix<float, 2, 2> matrix;
  __shared__ decltype(matrix) same;
  __shared__ struct Cell elaborated;
  __shared__ Cell aligned[4] __attribute__((aligned(16)));
  __shared__ __half2 halves[2];
  __shared__ Cell sized[4];
  switch (which) {
    case 0: __shared__ Cell in_case; in_case.n = 1; *out = in_case.n; break;
    case 1: { __shared__ Cell in_block; *out = in_block.n; } break;
    default: break;
  }
  for (int i = 0; i < 2; ++i) { __shared__ Cell in_loop; *out += in_loop.n; }
  rows = grid;
  *out += from_header[0].n + rows[0][0].n + pairs[0].first + row[0].n + matrix.v[0] + same.v[0] + elaborated.n + aligned[0].n + sized[0].n +
          (Pool<Whole>().get() != nullptr) + __low2float(halves[0]);
done:;
}

__global__ void by_macro(int* out) {
  DECLARE(a);
  DECLARE(b);
  *out = a[0].n + b[0].n;
}
