// CUB's warp classes, however they are named.
#include <cub/cub.cuh>

#include "probe.h"

namespace prims = cub;

PROBE(reduce) {
  using WarpReduce = cub::WarpReduce<int>;
  __shared__ WarpReduce::TempStorage storage[4];
  const int sum = WarpReduce(storage[rank() / 32]).Sum(input());
  __syncwarp();
  const int first_twenty = WarpReduce(storage[rank() / 32]).Sum(input(), 20);
  out[rank()] = lane() == 0 ? sum * 10000 + first_twenty : 0;
}

PROBE(scan_through_an_alias) {
  __shared__ prims::WarpScan<int>::TempStorage storage[4];
  int before, total;
  prims::WarpScan<int>(storage[rank() / 32]).ExclusiveSum(input(), before, total);
  out[rank()] = before * 10000 + total;
}

PROBE(segments_through_a_using_directive) {
  using namespace cub;
  typedef WarpReduce<int> WarpReduce;
  __shared__ WarpReduce::TempStorage storage[4];
  const bool is_head = lane() == 0 || input() % 7 == 0;
  const int sum = WarpReduce(storage[rank() / 32]).HeadSegmentedSum(input(), is_head);
  out[rank()] = is_head ? sum : 0;
}

PROBE(logical_warps_of_eight) {
  __shared__ cub::WarpScan<int, 8>::TempStorage storage[16];
  cub::WarpScan<int, 8>(storage[rank() / 8]).InclusiveSum(input(), out[rank()]);
}

PROBE(load_and_exchange) {
  __shared__ int values[256];
  __shared__ cub::WarpExchange<int, 2>::TempStorage storage[4];
  __shared__ cub::WarpLoad<int, 2, cub::WARP_LOAD_STRIPED>::TempStorage unused;
  values[2 * rank()] = input(), values[2 * rank() + 1] = -rank();
  __syncthreads();
  int striped[2], blocked[2];
  cub::WarpLoad<int, 2, cub::WARP_LOAD_STRIPED>(unused).Load(values + rank() / 32 * 64, striped);
  cub::WarpExchange<int, 2>(storage[rank() / 32]).StripedToBlocked(striped, blocked);
  out[rank()] = Digest().of(striped[0], striped[1], blocked[0], blocked[1]);
}

PROBE(lanes_and_shuffles) {
  out[rank()] =
      Digest().of(cub::WarpMask<8>(lane() / 8), cub::ShuffleUp<32>(input(), 2, 5, FULL),
                  cub::ShuffleDown<8>(input(), 1, 6, FULL), cub::ShuffleIndex<32>(input(), 3, FULL));
}
