#include <cstdio>
#include <string>
#include <limits>
#include <type_traits>
int runtime();
template <class T> constexpr int folded(T) { return runtime(); }
enum class Colour { kRed };
enum Colour paint(enum Colour c) { return c; }
struct Sizes { short n; };
Sizes narrow(const int& n) { return {n}; }
bool within(int a, int b, int c) { return a <= b <= c || a > b >= c || a == b == c; }
char* text() { char* p = "literal"; return p; }
struct Flexible { int n; float rest[]; };
struct Options { int a, b, c; };
Options some = {.a = 1, .c = 2};
template <class T> struct Holder { Holder<T>() {} ~Holder<T>() {} };
Holder<int> holder;
__device__ int in_range(int a, int b) { register int c = 0 < a < b; char small[2] = {a, 200}; return c + small[0]; }
__device__ inline void unrolled(int* p, int n) {
#pragma unroll(4)
  for (int i = 0; i < n; ++i) p[i] = 0;
#pragma unroll 0
  for (int i = 0; i < n; ++i) p[i] = 1;
#pragma unroll
#pragma unroll
  for (int i = 0; i < 4; ++i) p[i] = 2;
#pragma nounroll
  p[0] = 1;
  _Pragma("unroll") p[1] = 2;
#pragma unroll
  if (n) for (int i = 0; i < 4; ++i) p[i] = 2;
#pragma unroll 4;
  for (int i = 0; i < n; ++i) p[i] = 1;
#pragma unroll
  int k;
  for (k = 0; k < 4; ++k) p[k] = 3;
}
__device__ __noinline__ int kept(int x) { return x; }
__attribute__((__noinline__)) int kept_too(int x) { return x; }
__global__ inline void inlined(int* p) { *p = 1; }
__global__ static void __launch_bounds__(256, 2, 1) bounded(const __grid_constant__ Options o, int* p) { unrolled(p, o.a); *p = in_range(1, 2) + kept(1); }
__device__ __constant__ int table[2] = {1, 2};
__constant__ const float scale = 2;
__device__ __managed__ int shared_with_host;
__global__ void statics(int* p) { static int calls; static const int row[] = {1, 2}; static __device__ int more; __constant__ static int few[2]; *p = ++calls + row[*p] + more + few[0] + table[0] * scale; }
