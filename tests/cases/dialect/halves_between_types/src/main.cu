#include <cuda_bf16.h>
#include <cuda_fp16.h>
template <class To, class From> __device__ To to(From x) { return static_cast<To>(x); }
struct Two { half2 h; nv_bfloat162 b; };
__device__ half2 pack(half a, half b) { return {a, b}; }
__device__ void take(const half2&, nv_bfloat162) {}
template <class P, class T> __device__ void put(P* p, T a) { *p = {a, a}; }
__global__ void use(half* h, nv_bfloat16* b, half2* hh, nv_bfloat162* bb, Two* two, float f, volatile half* vh, long* l) {
  h[0] = to<half>(b[0]); b[0] = to<nv_bfloat16>(h[1]);
  h[1] = to<half>(l[0]); b[1] = to<nv_bfloat16>(l[0]); b[2] = to<nv_bfloat16>(1ull); h[2] = to<half>(true); b[2] = to<nv_bfloat16>((unsigned char)1);
  l[1] = to<long>(h[0]) + to<long long>(b[0]) + to<unsigned char>(b[0]) + to<double>(b[0]) + to<bool>(h[0]) + to<double>(h[0]);
  b[3] = 1; b[3] = 1.0; b[3] = 2u; b[3] = 3ll; h[3] = 1; h[3] = 2ull; h[3] = 0.5;
  half direct(b[0]); nv_bfloat16 braced{h[0]};
  hh[0] = {f, f}; hh[1] = {0, 0}; hh[2] = {1.0, 2.0f}; hh[3] = {hh[0].y, hh[0].x}; hh[4] = {hh[0]};
  bb[0] = {f, f}; bb[1] = {0.f, 0.f}; bb[2] = {bb[0].y, bb[0].x}; bb[3] = {};
  *two = {{h[0], h[1]}, {b[0], b[1]}};
  take({h[0], h[1]}, {b[0], b[1]});
  hh[5] = f > 0 ? half2{h[0], h[1]} : pack(h[0], h[1]);
  hh[6] += {h[0], h[1]}; hh[7] = __hadd2(hh[0], {h[0], h[1]});
  put(hh, h[0]); put(bb, b[0]);
  half2 table[2] = {{h[0], h[1]}, {0.f, 1.f}};
  vh[0] = h[0]; h[0] = vh[1];
  h[4] = h[0] * half(2) + -h[1]; b[4] = -b[0] + b[1] * nv_bfloat16(2.f);
  hh[0].x = h[0]; half& low = hh[0].x; low = hh[1].y; bb[0].y = b[0];
}
half on_host(nv_bfloat16 b) { half2 p; p = {half(b), half(1.f)}; return p.x; }
