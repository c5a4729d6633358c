// CUB's warp-level names for WARP_SIZE 32, in hipcub::hipify32. hipCUB's own take a warp for the wavefront.
// Every other name of hipcub is found through this namespace too, so that an alias of cub can point here.
#ifndef HIPIFY_CUB_WARP_H
#define HIPIFY_CUB_WARP_H

#include <hip/hip_runtime.h>

#define HIPIFY32_CUB_PTX_WARP_THREADS 32
#define HIPIFY32_CUB_PTX_LOG_WARP_THREADS 5
#define HIPIFY32_CUB_WARP_THREADS(arch) 32
#define HIPIFY32_CUB_LOG_WARP_THREADS(arch) 5
#define HIPIFY_NATIVE_CUB_WARP_THREADS(arch) HIPCUB_DEVICE_WARP_THREADS

namespace hipcub {
namespace hipify32 {
using namespace ::hipcub;

// hipCUB finds a thread's place in any other logical warp from its lane in the wavefront.
template <int Threads>
struct PowerOfTwo {
  static_assert((Threads & (Threads - 1)) == 0,
                "hipify-cmake: under WARP_SIZE 32, a logical warp's size must be a power of two");
  static constexpr int value = Threads;
};

template <class T, int Threads = 32, int Arch = 0>
using WarpReduce = ::hipcub::WarpReduce<T, PowerOfTwo<Threads>::value>;
template <class T, int Threads = 32, int Arch = 0>
using WarpScan = ::hipcub::WarpScan<T, PowerOfTwo<Threads>::value>;
template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = 32, int Arch = 0>
using WarpLoad = ::hipcub::WarpLoad<T, Items, Algorithm, Threads>;
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Threads = 32, int Arch = 0>
using WarpStore = ::hipcub::WarpStore<T, Items, Algorithm, Threads>;
// The last two arguments only choose how the values travel.
template <class T, int Items, int Threads = 32, int Arch = 0, int Algorithm = 0>
using WarpExchange = ::hipcub::WarpExchange<T, Items, Threads>;
template <class Key, int Items, int Threads = 32, class Value = NullType, int Arch = 0>
using WarpMergeSort = ::hipcub::WarpMergeSort<Key, Items, Threads, Value>;

HIPIFY_DEVICE unsigned LaneId() { return ::hipify::wavefront::lane() % 32; }
HIPIFY_DEVICE unsigned WarpId() { return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / 32; }
HIPIFY_DEVICE unsigned LaneMaskLt() { return (1u << LaneId()) - 1; }
HIPIFY_DEVICE unsigned LaneMaskLe() { return (2u << LaneId()) - 1; }
HIPIFY_DEVICE unsigned LaneMaskGt() { return ~LaneMaskLe(); }
HIPIFY_DEVICE unsigned LaneMaskGe() { return ~LaneMaskLt(); }

template <int Threads, int Arch = 0>
HIPIFY_HOST_DEVICE unsigned WarpMask(unsigned index) {
  static_assert(Threads <= 32, "hipify-cmake: a warp of 64 threads needs WARP_SIZE NATIVE");
  return ~0u >> (32 - Threads) << (Threads < 32 && (Threads & (Threads - 1)) == 0 ? index * Threads : 0);
}

HIPIFY_DEVICE int WARP_ANY(int vote, unsigned mask) { return hipify32__any_sync(mask, vote); }
HIPIFY_DEVICE int WARP_ALL(int vote, unsigned mask) { return hipify32__all_sync(mask, vote); }
HIPIFY_DEVICE int WARP_BALLOT(int vote, unsigned mask) { return hipify32__ballot_sync(mask, vote); }

// hipCUB's ignore `first` and `last`.
template <int Threads, class T>
HIPIFY_DEVICE T ShuffleUp(T value, int delta, int first, unsigned) {
  const int place = ::hipify::wavefront::lane() % Threads;
  return ::hipify::wavefront::read(value, ::hipify::wavefront::lane() - (place - delta >= first % Threads ? delta : 0));
}
template <int Threads, class T>
HIPIFY_DEVICE T ShuffleDown(T value, int delta, int last, unsigned) {
  const int place = ::hipify::wavefront::lane() % Threads;
  return ::hipify::wavefront::read(value, ::hipify::wavefront::lane() + (place + delta <= last % Threads ? delta : 0));
}

}  // namespace hipify32
}  // namespace hipcub

#endif
