// The layer below CUB's algorithms, as projects call it for 64-bit sizes, against the standard library.
#include <algorithm>
#include <cstdint>
#include <cub/device/dispatch/dispatch_radix_sort.cuh>
#include <cub/device/dispatch/dispatch_reduce.cuh>
#include <cub/device/dispatch/dispatch_scan.cuh>
#include <numeric>
#include <vector>

#include "buffers.h"

constexpr int kCount = 3000;

template <class T>
T* sent(const std::vector<T>& items) {
  T* on_device = zeroed<T>(items.size());
  OK(cudaMemcpy(on_device, items.data(), items.size() * sizeof(T), cudaMemcpyHostToDevice));
  return on_device;
}

template <class T>
std::vector<T> all_of(const T* on_device) {
  std::vector<T> items(kCount);
  OK(cudaMemcpy(items.data(), on_device, kCount * sizeof(T), cudaMemcpyDeviceToHost));
  return items;
}

template <class T>
std::vector<T> scattered(T offset) {
  std::vector<T> items;
  for (int i = 0; i < kCount; ++i) items.push_back(offset + i * 7919 % 1013);
  return items;
}

template <class Call>
void with_storage(Call call) {
  size_t bytes = 0;
  OK(call(nullptr, bytes));
  OK(call(zeroed<char>(bytes), bytes));
}

CASE(sorts_pairs) {
  const std::vector<int> given = scattered(-500);
  std::vector<int> order(kCount);
  std::iota(order.begin(), order.end(), 0);
  cub::DoubleBuffer<int> keys(sent(given), zeroed(kCount)), places(sent(order), zeroed(kCount));
  const auto sort = [&](uint64_t count, int end_bit, bool may_overwrite) {
    with_storage([&](void* storage, size_t& bytes) {
      return cub::DispatchRadixSort<cub::SortOrder::Descending, int, int, unsigned long long>::Dispatch(
          storage, bytes, keys, places, count, 0, end_bit, may_overwrite, nullptr);
    });
  };
  sort(0, 32, false);
  HOLDS(keys.selector == 0);

  sort(kCount, 32, false);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return given[a] > given[b]; });
  HOLDS(keys.selector == 1 && all_of(keys.Alternate()) == given && all_of(places.Current()) == order);

  sort(kCount, 4, true);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return (given[a] & 15) > (given[b] & 15); });
  HOLDS(all_of(places.Current()) == order && fetched(keys.Current()) == given[order[0]]);
}

// One segment is empty, and the first and the last item are in none.
CASE(sorts_segments_in_place) {
  std::vector<float> expected = scattered(-500.f);
  const int* bounds = sent<int>({1, 40, 40, kCount - 1});
  float* items = sent(expected);
  cub::DoubleBuffer<float> keys(items, items);
  cub::DoubleBuffer<cub::NullType> values;
  with_storage([&](void* storage, size_t& bytes) {
    using Sort = cub::DispatchSegmentedRadixSort<cub::SortOrder::Ascending, float, cub::NullType, const int*, const int*, int>;
    return Sort::Dispatch(storage, bytes, keys, values, kCount, 3, bounds, bounds + 1, 0, 32, false, nullptr);
  });
  std::sort(&expected[1], &expected[40]);
  std::sort(&expected[40], &expected[kCount - 1]);
  HOLDS(all_of(items) == expected);
}

// Not const, and the result is wider than the items, whose sums overflow.
struct WideSum {
  __host__ __device__ int64_t operator()(int64_t a, int64_t b) { return a + b; }
};

CASE(scans) {
  const std::vector<int> given = scattered(2000000000);
  std::vector<int64_t> expected(kCount);
  int* items = sent(given);
  int64_t* sums = zeroed<int64_t>(kCount);
  const auto scanned = [&](auto first) {
    with_storage([&](void* storage, size_t& bytes) {
      return cub::DispatchScan<int*, int64_t*, WideSum, decltype(first), uint64_t>::Dispatch(
          storage, bytes, items, sums, WideSum(), first, kCount, nullptr);
    });
    return all_of(sums);
  };
  std::inclusive_scan(given.begin(), given.end(), expected.begin(), WideSum(), int64_t{0});
  HOLDS(scanned(cub::NullType()) == expected);
  std::exclusive_scan(given.begin(), given.end(), expected.begin(), int64_t{given[5]});
  HOLDS(scanned(cub::detail::InputValue<int>(given[5])) == expected);
  HOLDS(scanned(cub::detail::InputValue<int>(cub::FutureValue<int>(items + 5))) == expected);
}

CASE(reduces) {
  const std::vector<int> given = scattered(2000000000);
  int* items = sent(given);
  int64_t* sum = zeroed<int64_t>(1);
  for (int count : {kCount, 0}) {
    with_storage([&](void* storage, size_t& bytes) {
      return cub::DispatchReduce<int*, int64_t*, uint64_t, WideSum>::Dispatch(storage, bytes, items, sum, count,
                                                                              WideSum(), 11, nullptr);
    });
    HOLDS(fetched(sum) == std::accumulate(given.begin(), given.begin() + count, int64_t{11}));
  }
}
