// Half and bfloat16 functions.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "probe.h"
#include "values.h"

static __device__ float wide(__half x) { return __half2float(x); }
static __device__ float wide(__nv_bfloat16 x) { return __bfloat162float(x); }
static __device__ int wide(__half2 x) { return Digest().of(__low2float(x), __high2float(x)); }
static __device__ int wide(__nv_bfloat162 x) { return Digest().of(__low2float(x), __high2float(x)); }
#define WIDE(value) CHECK(wide(value))

PROBE(half_conversions) {
  FOR_PAIRS(const float x = some_float(n); const long long k = (long long)some_word(i) * int(some_word(j)) >> n % 50;
    const __half h = __float2half(x);
    CHECK(__half2short_rn(h)) CHECK(__half2short_rz(h)) CHECK(__half2short_rd(h)) CHECK(__half2short_ru(h))
    CHECK(__half2ushort_rn(h)) CHECK(__half2ushort_rz(h)) CHECK(__half2ushort_rd(h)) CHECK(__half2ushort_ru(h))
    CHECK(__half2int_rn(h)) CHECK(__half2int_rz(h)) CHECK(__half2int_rd(h)) CHECK(__half2int_ru(h))
    CHECK(__half2uint_rn(h)) CHECK(__half2uint_rz(h)) CHECK(__half2uint_rd(h)) CHECK(__half2uint_ru(h))
    CHECK(__half2ll_rn(h)) CHECK(__half2ll_rz(h)) CHECK(__half2ll_rd(h)) CHECK(__half2ll_ru(h))
    CHECK(__half2ull_rn(h)) CHECK(__half2ull_rz(h)) CHECK(__half2ull_rd(h)) CHECK(__half2ull_ru(h))
    WIDE(__short2half_rn(k)) WIDE(__short2half_rz(k)) WIDE(__short2half_rd(k)) WIDE(__short2half_ru(k))
    WIDE(__ushort2half_rn(k)) WIDE(__ushort2half_rz(k)) WIDE(__ushort2half_rd(k)) WIDE(__ushort2half_ru(k))
    WIDE(__int2half_rn(k)) WIDE(__int2half_rz(k)) WIDE(__int2half_rd(k)) WIDE(__int2half_ru(k))
    WIDE(__uint2half_rn(k)) WIDE(__uint2half_rz(k)) WIDE(__uint2half_rd(k)) WIDE(__uint2half_ru(k))
    WIDE(__ll2half_rn(k)) WIDE(__ll2half_rz(k)) WIDE(__ll2half_rd(k)) WIDE(__ll2half_ru(k)) WIDE(__ull2half_rn(k))
    WIDE(__ull2half_rz(k)) WIDE(__ull2half_rd(k)) WIDE(__ull2half_ru(k)) WIDE(__float2half_rn(x))
    WIDE(__float2half_rz(x)) WIDE(__float2half_rd(x)) WIDE(__float2half_ru(x)) CHECK(__half2char_rz(h))
    CHECK(__half2uchar_rz(h)) WIDE(__double2half(some_double(n))))
}

PROBE(bfloat16_conversions) {
  FOR_PAIRS(const float x = some_float(n); const long long k = (long long)some_word(i) * int(some_word(j)) >> n % 50;
    const __nv_bfloat16 h = __float2bfloat16(x);
    CHECK(__bfloat162short_rn(h)) CHECK(__bfloat162short_rz(h)) CHECK(__bfloat162short_rd(h))
    CHECK(__bfloat162short_ru(h)) CHECK(__bfloat162ushort_rn(h)) CHECK(__bfloat162ushort_rz(h))
    CHECK(__bfloat162ushort_rd(h)) CHECK(__bfloat162ushort_ru(h)) CHECK(__bfloat162int_rn(h))
    CHECK(__bfloat162int_rz(h)) CHECK(__bfloat162int_rd(h)) CHECK(__bfloat162int_ru(h)) CHECK(__bfloat162uint_rn(h))
    CHECK(__bfloat162uint_rz(h)) CHECK(__bfloat162uint_rd(h)) CHECK(__bfloat162uint_ru(h)) CHECK(__bfloat162ll_rn(h))
    CHECK(__bfloat162ll_rz(h)) CHECK(__bfloat162ll_rd(h)) CHECK(__bfloat162ll_ru(h)) CHECK(__bfloat162ull_rn(h))
    CHECK(__bfloat162ull_rz(h)) CHECK(__bfloat162ull_rd(h)) CHECK(__bfloat162ull_ru(h)) WIDE(__short2bfloat16_rn(k))
    WIDE(__short2bfloat16_rz(k)) WIDE(__short2bfloat16_rd(k)) WIDE(__short2bfloat16_ru(k))
    WIDE(__ushort2bfloat16_rn(k)) WIDE(__ushort2bfloat16_rz(k)) WIDE(__ushort2bfloat16_rd(k))
    WIDE(__ushort2bfloat16_ru(k)) WIDE(__int2bfloat16_rn(k)) WIDE(__int2bfloat16_rz(k)) WIDE(__int2bfloat16_rd(k))
    WIDE(__int2bfloat16_ru(k)) WIDE(__uint2bfloat16_rn(k)) WIDE(__uint2bfloat16_rz(k)) WIDE(__uint2bfloat16_rd(k))
    WIDE(__uint2bfloat16_ru(k)) WIDE(__ll2bfloat16_rn(k)) WIDE(__ll2bfloat16_rz(k)) WIDE(__ll2bfloat16_rd(k))
    WIDE(__ll2bfloat16_ru(k)) WIDE(__ull2bfloat16_rn(k)) WIDE(__ull2bfloat16_rz(k)) WIDE(__ull2bfloat16_rd(k))
    WIDE(__ull2bfloat16_ru(k)) WIDE(__float2bfloat16_rn(x)) WIDE(__float2bfloat16_rz(x)) WIDE(__float2bfloat16_rd(x))
    WIDE(__float2bfloat16_ru(x)) CHECK(__bfloat162char_rz(h)) CHECK(__bfloat162uchar_rz(h))
    WIDE(__double2bfloat16(some_double(n))))
}

// The second elements of the pairs are in the other order, and the extremes see no zeros of two signs.
template <class One, class Two>
static __device__ void check_functions(Digest& digest, One a, One b, One c, Two p, Two q) {
  int checks = 0;
  CHECK(__heq(a, b)) WIDE(__heq2(p, q)) CHECK(__hbeq2(p, q)) CHECK(__heq2_mask(p, q))
  CHECK(__hne(a, b)) WIDE(__hne2(p, q)) CHECK(__hbne2(p, q)) CHECK(__hne2_mask(p, q))
  CHECK(__hle(a, b)) WIDE(__hle2(p, q)) CHECK(__hble2(p, q)) CHECK(__hle2_mask(p, q))
  CHECK(__hge(a, b)) WIDE(__hge2(p, q)) CHECK(__hbge2(p, q)) CHECK(__hge2_mask(p, q))
  CHECK(__hlt(a, b)) WIDE(__hlt2(p, q)) CHECK(__hblt2(p, q)) CHECK(__hlt2_mask(p, q))
  CHECK(__hgt(a, b)) WIDE(__hgt2(p, q)) CHECK(__hbgt2(p, q)) CHECK(__hgt2_mask(p, q))
  CHECK(__hequ(a, b)) WIDE(__hequ2(p, q)) CHECK(__hbequ2(p, q)) CHECK(__hequ2_mask(p, q))
  CHECK(__hneu(a, b)) WIDE(__hneu2(p, q)) CHECK(__hbneu2(p, q)) CHECK(__hneu2_mask(p, q))
  CHECK(__hleu(a, b)) WIDE(__hleu2(p, q)) CHECK(__hbleu2(p, q)) CHECK(__hleu2_mask(p, q))
  CHECK(__hgeu(a, b)) WIDE(__hgeu2(p, q)) CHECK(__hbgeu2(p, q)) CHECK(__hgeu2_mask(p, q))
  CHECK(__hltu(a, b)) WIDE(__hltu2(p, q)) CHECK(__hbltu2(p, q)) CHECK(__hltu2_mask(p, q))
  CHECK(__hgtu(a, b)) WIDE(__hgtu2(p, q)) CHECK(__hbgtu2(p, q)) CHECK(__hgtu2_mask(p, q))
  CHECK(__hisinf(a)) CHECK(__hisnan(a)) WIDE(__hisnan2(p)) WIDE(__hadd(a, b))
  WIDE(__hadd_rn(a, b)) WIDE(__hsub_rn(a, b)) WIDE(__hmul_rn(a, b)) WIDE(__hadd2_rn(p, q)) WIDE(__hsub2_rn(p, q)) WIDE(__hmul2_rn(p, q))
  WIDE(__hadd_sat(a, b)) WIDE(__hsub_sat(a, b)) WIDE(__hmul_sat(a, b)) WIDE(__hadd2_sat(p, q)) WIDE(__hsub2_sat(p, q)) WIDE(__hmul2_sat(p, q))
  WIDE(__hfma_sat(a, c, b)) WIDE(__hfma_relu(a, c, b))
  if (wide(a) == 0 && wide(b) == 0) return;
  WIDE(__hmax(a, b)) WIDE(__hmin(a, b)) WIDE(__hmax_nan(a, b)) WIDE(__hmin_nan(a, b))
  WIDE(__hmax2(p, q)) WIDE(__hmin2(p, q)) WIDE(__hmax2_nan(p, q)) WIDE(__hmin2_nan(p, q))
}

PROBE(half_functions) {
  FOR_PAIRS(const __half a = __float2half(some_float(i)), b = __float2half(some_float(j));
    check_functions(digest, a, b, __float2half(-2), __halves2half2(a, n % 3 ? b : a), __halves2half2(b, n % 3 ? a : b));)
}

PROBE(bfloat16_functions) {
  FOR_PAIRS(const __nv_bfloat16 a = __float2bfloat16(some_float(i)), b = __float2bfloat16(some_float(j));
    check_functions(digest, a, b, __float2bfloat16(-2), make_bfloat162(a, n % 3 ? b : a), make_bfloat162(b, n % 3 ? a : b));)
}

PROBE(complex_multiply_add) {
  const __half2 a = __floats2half2_rn(input() % 8, -2), b = __floats2half2_rn(3, lane());
  out[rank()] = Digest().of(wide(__hcmadd(a, b, a)), wide(__hfma2_relu(a, b, b)), wide(__hfma2_sat(a, b, a)));
}

// Small whole numbers and their quarters, on which every function here is exact.
template <class One, class Two>
static __device__ void check_operators(Digest& digest, int i, int j) {
  const One a(i % 5 - 2), b = (j % 9 - 4) / 4.0f, c{4}, d = One(1u << j % 4);
  Two p(a, b), q{c, d};
  q.y = p.x == a ? d : a;
  int checks = 0;
  CHECK(float(a)) CHECK(int(b * c)) WIDE(p.x) WIDE(p.y) WIDE(q) WIDE(a + b) WIDE(a - b) WIDE(b / d) WIDE(-c)
  CHECK(a < b) CHECK(a <= b) CHECK(a > b) CHECK(a >= b) CHECK(a != b) WIDE(p + q) WIDE(p - q) WIDE(p * q) WIDE(p / q) WIDE(-q)
  CHECK(p == Two(a, a)) CHECK(p != Two(a, a)) CHECK(p < Two(c, a)) CHECK(p <= Two(a, a)) CHECK(q > Two(a, c)) CHECK(p >= Two(b, a))
  WIDE(hrcp(d)) WIDE(h2rcp(q)) WIDE(hfloor(b)) WIDE(hceil(b)) WIDE(htrunc(b)) WIDE(hrint(b + b)) WIDE(h2floor(p))
  WIDE(h2ceil(p)) WIDE(h2trunc(p)) WIDE(h2rint(p)) WIDE(__habs(b)) WIDE(__habs2(p)) WIDE(__hneg2(q)) WIDE(__hdiv(a, d))
  WIDE(__h2div(p, q)) WIDE(__hfma(a, b, c)) WIDE(__hfma2(p, q, p)) WIDE(__lowhigh2highlow(p)) CHECK(alignof(Two))
  One e = a;
  WIDE(e += b) WIDE(e *= d) WIDE(e -= c) WIDE(e /= d) WIDE(++e) WIDE(e--) WIDE(--e) WIDE(e++) WIDE(+e)
  WIDE(p += q) WIDE(p *= q) WIDE(p -= q) WIDE(p /= q) WIDE(++p) WIDE(p--) WIDE(--p) WIDE(p++) WIDE(+p)
}
PROBE(half_members_and_operators) { FOR_PAIRS(check_operators<__half, __half2>(digest, i, j);) }
PROBE(bfloat16_members_and_operators) { FOR_PAIRS(check_operators<__nv_bfloat16, __nv_bfloat162>(digest, i, j);) }

PROBE(bits_and_parts) {
  const __half2 h = __halves2half2(__ushort_as_half(0x3c00 + rank()), __short_as_half(-0x4000));
  const __nv_bfloat162 f = __halves2bfloat162(__ushort_as_bfloat16(0x3f80 + rank()), __short_as_bfloat16(-0x4000));
  out[rank()] = Digest().of(
      __half_as_ushort(h.x), __half_as_short(h.y), __half_raw(h.x).x, __half22float2(h), wide(__low2half2(h)),
      wide(__high2half2(h)), wide(__lows2half2(h, -h)), wide(__highs2half2(h, -h)), wide(__half2half2(h.x)),
      __bfloat16_as_ushort(f.x), __bfloat16_as_short(f.y), __nv_bfloat16_raw(f.x).x, __bfloat1622float2(f),
      wide(__low2bfloat162(f)), wide(__high2bfloat162(f)), wide(__lows2bfloat162(f, -f)),
      wide(__highs2bfloat162(f, -f)), wide(__bfloat162bfloat162(f.x)));
}

// The sums are small whole numbers, so their order does not matter. Neighbours share a word.
PROBE(atomic_sums) {
  __shared__ __half halves[4];
  __shared__ __nv_bfloat16 floats[4];
  __shared__ __half2 half_pair;
  __shared__ __nv_bfloat162 float_pair;
  halves[rank() % 4] = __float2half(0), floats[rank() % 4] = __float2bfloat16(0);
  half_pair = __float2half2_rn(0), float_pair = __float2bfloat162_rn(0);
  __syncthreads();
  atomicAdd(&halves[input() % 4], __float2half(lane()));
  atomicAdd(&floats[input() % 4], __float2bfloat16(lane() % 3));
  atomicAdd(&half_pair, __floats2half2_rn(1, -2));
  atomicAdd(&float_pair, __floats2bfloat162_rn(1, -2));
  __syncthreads();
  out[rank()] = Digest().of(wide(halves[rank() % 4]), wide(floats[rank() % 4]), wide(half_pair), wide(float_pair));
}
