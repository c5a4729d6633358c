#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class One, class Two>
__device__ void arithmetic(One* one, Two* two) {
  const One a = one[1], b = __ldg(one + 2);
  const Two p = two[1], q = __ldg(two + 2);
  atomicAdd(one, a), atomicAdd(two, p);
  one[3] = __hfma(__hadd(a, b), __hsub(a, b), __hdiv(__hmul(a, b), __habs(__hneg(a))));
  one[4] = __hmax(hexp(hlog(hsqrt(a))), __hmin(hrsqrt(hrcp(b)), hsin(hcos(hrint(hfloor(hceil(htrunc(a))))))));
  one[5] = a < b ? a * b + a / b : -a - b;
  one[5] += __shfl_xor_sync(~0u, a, 1);
  two[3] = __hfma2(__hadd2(p, q), __hsub2(p, q), __h2div(__hmul2(p, q), __habs2(__hneg2(p))));
  two[4] = __hmax2(h2exp(h2log(h2sqrt(p))), __hmin2(__lowhigh2highlow(p), q));
  two[5] = p * q + p - q;
  two[5] *= __shfl_down_sync(~0u, p, 1);
  __stcs(one + 6, __ldcg(one + 7)), __stcg(two + 6, __ldcs(two + 7));
}

__global__ void on_halves(half* one, half2* two, float2* wide) {
  arithmetic(one, two);
  *wide = __half22float2(__float22half2_rn(*wide));
  *two = __halves2half2(__ushort_as_half(__half_as_ushort(*one)), __low2half(make_half2(*one, half(1.5f))));
  *one = __float2half(static_cast<float>(*one) + float(two->x));
}

__global__ void on_bfloats(nv_bfloat16* one, nv_bfloat162* two, float2* wide) {
  arithmetic(one, two);
  *wide = __bfloat1622float2(__float22bfloat162_rn(*wide));
  *two = __halves2bfloat162(__ushort_as_bfloat16(__bfloat16_as_ushort(*one)), __low2bfloat16(*two));
  *two = __bfloat162bfloat162(__float2bfloat16_rn(__low2float(*two) + __bfloat162float(two->y)));
  *one = static_cast<float>(*one) + float(nv_bfloat16(1.5f) * nv_bfloat162(*one, *one).x);
}
