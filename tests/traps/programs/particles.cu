// Vectors with one value in their braces, in members, containers and device code.
#include <cstdio>
#include <vector>

using Colour = float4;
struct Particle {
  float3 position{1.f};
  Colour colour = {2.f};
  int2 cell;
};
template <class V> struct Sum { V total{3}; };
__device__ float3 along_x(float length) { return {length}; }
__constant__ float2 gravity = {9.f};

__global__ void start(float4* out, float speed) {
  const float3 v = along_x(speed);
  out[0] = {v.x, v.y, v.z};
  out[1] = Colour{speed};
  auto pair = float2{speed};
  out[2] = make_float4(pair.x, pair.y, gravity.x, gravity.y);
}

void show(const char* what, float4 v) { std::printf("%s: %g %g %g %g\n", what, v.x, v.y, v.z, v.w); }

int main() {
  Particle p;
  p.cell = {4};
  show("members", {p.position.y, p.colour.z, float(p.cell.x), float(p.cell.y)});
  show("argument", {5.f});
  show("generic member", Sum<float4>().total);
  std::vector<float4> many(2, float4{6.f});
  many.push_back({7.f});
  show("filled", many[1]), show("appended", many[2]), show("new", *new float4{8.f});
  float4* out;
  cudaMallocManaged(&out, 3 * sizeof *out);
  start<<<1, 1>>>(out, 2.5f), cudaDeviceSynchronize();
  show("returned", out[0]), show("alias", out[1]), show("deduced and constant", out[2]);
}
