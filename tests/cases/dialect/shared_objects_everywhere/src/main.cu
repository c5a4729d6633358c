#include "hit.h"
#define STAGE(Type, name) __shared__ Type name[8];
#define SHARED __shared__
struct Holder { Tally tally; };
typedef Hit Alias;
struct Empty { Empty() {} float distance; };
namespace tiles { __shared__ Empty everywhere[4]; }

template <class T, int N>
__device__ T& slot() {
  static __shared__ T slots[N][2];
  [=](auto row) { slots[row][1] = slots[0][0]; }(1);
  return slots[threadIdx.x][0];
}

__global__ void stage(float* out, int which) {
  constexpr int count = 4;
  __shared__ Hit a[count], b, *pointer;
  Alias __shared__ east;
  __shared__ __align__(64) Holder aligned;
  alignas(16) __shared__ volatile Tally watched;
  __device__ __shared__ dim3 origin;
  __shared__ struct { Hit hit; int lane; } unnamed;
  __shared__ union { float real; int raw; } either;
  SHARED Hit by_macro;
  STAGE(Hit, staged)
  STAGE(Tally, counted)
  static_assert(sizeof(a) == count * sizeof(Hit), "");
  const auto nearest = [] { return b.distance; };
  [=] { a[1].distance = which; }();
  pointer = a;
  switch (which) {
    case 0:
      __shared__ Plain in_case;
      in_case.count = 1;
      break;
    default:
      break;
  }
  *out = pointer->distance + nearest() + east.distance + aligned.tally.count + watched.count + origin.x +
         unnamed.hit.distance + either.raw + by_macro.distance + staged[1].distance + counted[1].count +
         tiles::everywhere[1].distance + slot<Hit, 4>().distance + slot<int, 4>();
}
