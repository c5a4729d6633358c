#include <cstring>
#include "edge.h"
#include "plain.h"
using namespace mesh;
__device__ int count;
Edge::Edge(Index a, Index b) : ends{a, b} {}
Edge::~Edge() {}
mesh::Edge::Index mesh::Edge::other(Edge::Index const& end, const int) const { return ends[ends[0] == end]; }
Edge::Index Edge::other(const char* name) const { return ends[std::strlen(name) % 2]; }
__device__ Edge::operator bool() const { return ends[0] != ends[1]; }
__host__ Edge& Edge::operator+=(const Edge& by) { ends[0] += by.ends[0]; return *this; }
int* Edge::counter() { return &count; }

__host__ __device__ float halve(float x) { return x / 2; }
__device__ int Gauge::read() const { return __popc(3); }

namespace mesh {
template <> __device__ int largest<int>() { return 32; }
template <> short largest<short>() { return 7; }
template <> __device__ int smallest<int>() { return __clz(1); }
template <> __device__ int Weight<float>::bits() const { return int(value); }
template <> void fill<char>(char* out) { *out = threadIdx.x; }
template double largest<double>();
}  // namespace mesh

__device__ float twice(float);
__host__ float twice(float x) { return 2 * x; }
extern "C" __device__ int low_bit(int);
extern "C" int low_bit(int x) { return __ffs(x); }
int late __device__ (int x) { return x; }
struct Late {
  int operator[] MESH_HOST_DEVICE (int x) const { return x; }
  int operator() __host__ __device__ (int x) const { return x; }
  int last() noexcept __device__ { return 1; }
};

__global__ void use(Weight<float> weight, Gauge gauge, float* out) {
  Edge edge(1, 2);
  edge += edge;
  *out = edge.other(1u) + bool(edge) + *Edge::counter() + (edge == edge) + weight.scaled(2) + weight.as<int>() +
         weight.bits() + halve(1) + gauge.read() + largest<int>() + largest<short>() + smallest<int>() + twice(1) +
         low_bit(2) + late(1) + Late()[1] + Late()(1) + Late().last();
}

float on_host(char* out) {
  fill<<<1, 1>>>(out);
  Edge edge(1, 2);
  edge += edge;
  return edge.other("a") + bool(edge) + halve(1) + twice(1) + largest<short>() + smallest<float>();
}
