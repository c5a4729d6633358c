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
