#include <thrust/device_ptr.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>

#include <cub/device/device_scan.cuh>

#include "buffers.h"

constexpr int kCount = 60000;

int* counted() {
  const thrust::device_ptr<int> values(zeroed(kCount));
  thrust::sequence(values, values + kCount);
  return values.get();
}

CASE(thrust_reduces) {
  const thrust::device_ptr<int> values(counted());
  HOLDS(thrust::reduce(values, values + kCount) == kCount / 2 * (kCount - 1));
}

// rocPRIM keeps these in shared memory that it declares with less alignment.
struct alignas(16) Point {
  double x, y;
  __host__ __device__ Point operator+(const Point& other) const { return {x + other.x, y + other.y}; }
};

CASE(thrust_reduces_aligned_structs) {
  const thrust::device_ptr<Point> points(zeroed<Point>(20));
  points[19] = Point{1, 2};
  HOLDS(thrust::reduce(points, points + 20, Point{10, 20}).y == 22);
}

// Each block of this scan waits for the sums of those before it.
CASE(cub_scans) {
  int *values = counted(), *sums = zeroed(kCount);
  size_t bytes = 0;
  OK(cub::DeviceScan::InclusiveSum(nullptr, bytes, values, sums, kCount));
  OK(cub::DeviceScan::InclusiveSum(zeroed<char>(bytes), bytes, values, sums, kCount));
  HOLDS(fetched(sums + 100) == 5050 && fetched(sums + kCount - 1) == kCount / 2 * (kCount - 1));
}
