// Every check must find 7, 0, 0, 0, as it does in a program that nvcc builds.
#include <array>
#include <cstdio>
#include <vector>
#include "generic.h"
#include "types.h"
#define ONLY_X(value) float4{value}
template <int A, int B> float sum() { return A + B; }
struct Body { float4 speed, rest{7}, other = {7}; Body(float x) : speed{x} {} };
struct Derived : float4 { Derived(float x) : float4{x} {} };
float4 at_file_level{7};
float4 trailing_default(float4 v = {7}) { return v; }
auto trailing(float x) -> float4 { return {x}; }
int failures;
void check(int line, float4 v) {
  if (v.x != 7 || v.y || v.z || v.w) failures += std::printf("line %d: %g %g %g %g\n", line, v.x, v.y, v.z, v.w);
}
#define CHECK(...) check(__LINE__, __VA_ARGS__)
int main() {
  float x = 7;
  float4 plain{x}; CHECK(plain);
  Colour alias{x}; CHECK(alias);
  float4 const east{x}; CHECK(east);
  static const ::float4 qualified = {7}; CHECK(qualified);
  float4 a, b{x}; CHECK(b);
  a = {x}; CHECK(a);
  CHECK(float4{x});
  CHECK(ONLY_X(x));
  check(__LINE__, {x});
  CHECK(float4{sum<3, 4>()});
  CHECK(float4{plain});
  CHECK(float4{7, 0});
  CHECK(x ? float4{x} : float4{});
  auto inferred = Colour{x}; CHECK(inferred);
  decltype(plain) same{x}; CHECK(same);
  float4* made = new float4{x}; CHECK(*made);
  *made = {x}; CHECK(*made);
  float4 row[2] = {{x}, {x}}; CHECK(row[1]);
  row[0] = {x}; CHECK(row[0]);
  const float4& bound{float4{x}}; CHECK(bound);
  const float4& temporary = {x}; CHECK(temporary);
  Vertex vertex = {{1}, {x}, 1}; CHECK(vertex.colour);
  vertex.colour = {x}; CHECK(vertex.colour);
  std::vector<float4> list; list.push_back({x}); CHECK(list[0]);
  std::vector<float4> listed{{x}, {x}}; CHECK(listed[1]);
  std::array<float4, 2> fixed{{{x}, {x}}}; CHECK(fixed[1]);
  fixed[0] = {x}; CHECK(fixed[0]);
  CHECK([](float v) -> float4 { return {v}; }(x));
  CHECK(Body(x).speed); CHECK(Body(x).rest); CHECK(Body(x).other);
  CHECK(Derived(x));
  CHECK(at_file_level); CHECK(trailing_default()); CHECK(trailing(x));
  CHECK(first_only<float4>(x));
  CHECK(declared<float4>(x));
  CHECK(returned<Colour>(x));
  CHECK(Box<float4>(x).value);
  if (float4 in_condition{x}; true) CHECK(in_condition);
  for (float4 in_loop{x}; x; x = 0) CHECK(in_loop);
  return failures + (first_only<float>(7) != 7);
}
