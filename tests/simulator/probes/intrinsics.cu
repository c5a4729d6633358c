// Intrinsics and overloads that HIP lacks or defines otherwise, and some that it shares.
#include "probe.h"
#include "values.h"

#define WORDS const unsigned a = some_word(i), b = some_word(j), c = scattered(n);

PROBE(integers) {
  FOR_PAIRS(WORDS const long long wide = (long long)a << 32 | b;
    CHECK(__popc(a) - 16 < 0) CHECK(__popcll(wide) - 32 < 0) CHECK(__ffs(a) - 1 < 0) CHECK(__ffsll(wide)) CHECK(__ffs(size_t(b)))
    CHECK(__clz(a)) CHECK(__clzll(wide)) CHECK(__brev(a)) CHECK(__byte_perm(a, b, c)) CHECK(__mul24(a, b))
    CHECK(__umul24(a, b) / 2) CHECK(__mulhi(a, b)) CHECK(__umulhi(a, b)) CHECK(__mul64hi(wide, ~wide)) CHECK(__umul64hi(wide, ~wide))
    CHECK(__hadd(int(a), int(b))) CHECK(__rhadd(a, b)) CHECK(__uhadd(a, b)) CHECK(__urhadd(a, b)) CHECK(__sad(a, b, c))
    CHECK(__usad(a, b, c)) CHECK(__fns(a, b % 32, int(c % 21) - 10)) CHECK(__funnelshift_l(a, b, c)) CHECK(__funnelshift_lc(a, b, c % 40))
    CHECK(__funnelshift_r(a, b, c)) CHECK(__funnelshift_rc(a, b, c % 40)) CHECK(__dp4a(a, b, c)) CHECK(__dp4a(int(a), int(b), int(c)))
    CHECK(__dp2a_lo(a, b, c)) CHECK(__dp2a_hi(int(a), int(b), int(c)))
    CHECK(__dp4a(make_char4(a, b, c, -1), make_char4(b, c, a, 2), 3)) CHECK(__dp2a_hi(make_ushort2(a, b), make_uchar4(b, c, a, 2), 3u)))
}

PROBE(simd) {
  FOR_PAIRS(WORDS
    CHECK(__vabs2(a)) CHECK(__vabs4(a)) CHECK(__vabsss2(a)) CHECK(__vabsss4(a)) CHECK(__vneg2(a)) CHECK(__vneg4(a))
    CHECK(__vnegss2(a)) CHECK(__vnegss4(a)) CHECK(__vadd2(a, b)) CHECK(__vadd4(a, b)) CHECK(__vaddss2(a, b))
    CHECK(__vaddss4(a, b)) CHECK(__vaddus2(a, b)) CHECK(__vaddus4(a, b)) CHECK(__vsub2(a, b)) CHECK(__vsub4(a, b))
    CHECK(__vsubss2(a, b)) CHECK(__vsubss4(a, b)) CHECK(__vsubus2(a, b)) CHECK(__vsubus4(a, b)) CHECK(__vhaddu2(a, b))
    CHECK(__vhaddu4(a, b)) CHECK(__vseteq2(a, b)) CHECK(__vseteq4(a, b)) CHECK(__vsetne2(a, b)) CHECK(__vsetne4(a, b))
    CHECK(__vcmpeq2(a, b)) CHECK(__vcmpeq4(a, b)) CHECK(__vcmpne2(a, b)) CHECK(__vcmpne4(a, b))
    CHECK(__vabsdiffs2(a, b)) CHECK(__vabsdiffs4(a, b)) CHECK(__vabsdiffu2(a, b)) CHECK(__vabsdiffu4(a, b))
    CHECK(__vsads2(a, b)) CHECK(__vsads4(a, b)) CHECK(__vsadu2(a, b)) CHECK(__vsadu4(a, b)) CHECK(__vavgs2(a, b))
    CHECK(__vavgs4(a, b)) CHECK(__vavgu2(a, b)) CHECK(__vavgu4(a, b)) CHECK(__vmaxs2(a, b)) CHECK(__vmaxs4(a, b))
    CHECK(__vmaxu2(a, b)) CHECK(__vmaxu4(a, b)) CHECK(__vmins2(a, b)) CHECK(__vmins4(a, b)) CHECK(__vminu2(a, b))
    CHECK(__vminu4(a, b)) CHECK(__vsetges2(a, b)) CHECK(__vsetges4(a, b)) CHECK(__vsetgeu2(a, b))
    CHECK(__vsetgeu4(a, b)) CHECK(__vsetgts2(a, b)) CHECK(__vsetgts4(a, b)) CHECK(__vsetgtu2(a, b))
    CHECK(__vsetgtu4(a, b)) CHECK(__vsetles2(a, b)) CHECK(__vsetles4(a, b)) CHECK(__vsetleu2(a, b))
    CHECK(__vsetleu4(a, b)) CHECK(__vsetlts2(a, b)) CHECK(__vsetlts4(a, b)) CHECK(__vsetltu2(a, b))
    CHECK(__vsetltu4(a, b)) CHECK(__vcmpges2(a, b)) CHECK(__vcmpges4(a, b)) CHECK(__vcmpgeu2(a, b))
    CHECK(__vcmpgeu4(a, b)) CHECK(__vcmpgts2(a, b)) CHECK(__vcmpgts4(a, b)) CHECK(__vcmpgtu2(a, b))
    CHECK(__vcmpgtu4(a, b)) CHECK(__vcmples2(a, b)) CHECK(__vcmples4(a, b)) CHECK(__vcmpleu2(a, b))
    CHECK(__vcmpleu4(a, b)) CHECK(__vcmplts2(a, b)) CHECK(__vcmplts4(a, b)) CHECK(__vcmpltu2(a, b))
    CHECK(__vcmpltu4(a, b)))
}

PROBE(float_rounding) {
  FOR_PAIRS(const float a = some_float(i), b = some_float(j), c = n % 5 ? some_float(n % 47) : -a * b;
    CHECK(__fadd_rz(a, b)) CHECK(__fadd_rd(a, b)) CHECK(__fadd_ru(a, b)) CHECK(__fsub_rz(a, b)) CHECK(__fsub_rd(a, b))
    CHECK(__fsub_ru(a, b)) CHECK(__fmul_rz(a, b)) CHECK(__fmul_rd(a, b)) CHECK(__fmul_ru(a, b)) CHECK(__fdiv_rz(a, b))
    CHECK(__fdiv_rd(a, b)) CHECK(__fdiv_ru(a, b)) CHECK(__frcp_rz(a)) CHECK(__frcp_rd(a)) CHECK(__frcp_ru(a))
    CHECK(__fsqrt_rz(a)) CHECK(__fsqrt_rd(a)) CHECK(__fsqrt_ru(a))
    CHECK(__fmaf_rz(a, b, c)) CHECK(__fmaf_rd(a, b, c)) CHECK(__fmaf_ru(a, b, c)) CHECK(__fsqrt_rn(a)) CHECK(__frsqrt_rn(a))
    CHECK(__fadd_rn(__fmul_rn(a, b), c)) CHECK(__fsub_rn(a, b)) CHECK(__saturatef(a) + 0.0f))
}

PROBE(double_rounding) {
  FOR_PAIRS(const double a = some_double(i), b = some_double(j);
    CHECK(__dadd_rz(a, b)) CHECK(__dadd_rd(a, b)) CHECK(__dadd_ru(a, b)) CHECK(__dsub_rz(a, b)) CHECK(__dsub_rd(a, b))
    CHECK(__dsub_ru(a, b)) CHECK(__dmul_rz(a, b)) CHECK(__dmul_rd(a, b)) CHECK(__dmul_ru(a, b)) CHECK(__ddiv_rz(a, b))
    CHECK(__ddiv_rd(a, b)) CHECK(__ddiv_ru(a, b)) CHECK(__drcp_rz(a)) CHECK(__drcp_rd(a)) CHECK(__drcp_ru(a))
    CHECK(__dsqrt_rz(a)) CHECK(__dsqrt_rd(a)) CHECK(__dsqrt_ru(a))
    CHECK(__dadd_rn(__dmul_rn(a, b), a)) CHECK(__dsub_rn(a, b)))
}

PROBE(conversions_to_64_bits_saturate) {
  FOR_PAIRS(const float a = some_float(n); const double b = some_double(n);
    CHECK(__float2ll_rn(a)) CHECK(__float2ll_rz(a)) CHECK(__float2ll_rd(a)) CHECK(__float2ll_ru(a))
    CHECK(__float2ull_rn(a)) CHECK(__float2ull_rz(a)) CHECK(__float2ull_rd(a)) CHECK(__float2ull_ru(a))
    CHECK(__double2ll_rn(b)) CHECK(__double2ll_rz(b)) CHECK(__double2ll_rd(b)) CHECK(__double2ll_ru(b))
    CHECK(__double2ull_rn(b)) CHECK(__double2ull_rz(b)) CHECK(__double2ull_rd(b)) CHECK(__double2ull_ru(b)))
}

PROBE(votes_of_the_block) {
  const int count = __syncthreads_count(input() % 3), all = __syncthreads_and(input() + 1), any = __syncthreads_or(rank() == 70 ? 4 : 0);
  out[rank()] = Digest().of(count, all != 0, any != 0, __syncthreads_and(rank() != 100), __syncthreads_or(0));
}

static __device__ int twice(int x) { return 2 * x; }
static __device__ int negated(int x) { return -x; }
__device__ int (*const kOperations[])(int) = {twice, negated};
PROBE(pointers_to_functions) { out[rank()] = kOperations[input() % 2](rank()); }

PROBE(min_and_max) {
  FOR_PAIRS(WORDS const float x = some_float(i) + 0.0f; const double y = some_double(j) + 0.0;
    CHECK(min(a, int(b))) CHECK(max(int(a), b)) CHECK(min(size_t(a) << 8, long(int(b)))) CHECK(max((long long)int(a), 1ull * b))
    CHECK(min(x, y)) CHECK(max(y, x)) CHECK(umin(a, -c)) CHECK(umax(a, b)) CHECK(llmin(int(a), b)) CHECK(ullmax(int(a), b))
    CHECK(sizeof(rsqrt(x))) CHECK(sizeof(sinpi(x))) CHECK(sizeof(exp10(x))))
}

// CUDA has no atomicMax for floats, so projects write their own; this one is not a maximum, to show that it runs.
static __device__ float atomicMax(float* address, float value) { return atomicAdd(address, value); }

PROBE(atomics) {
  __shared__ unsigned counts[6];
  __shared__ unsigned short claimed[2];
  __shared__ float total;
  if (rank() < 6) counts[rank()] = claimed[rank() % 2] = total = 0;
  __syncthreads();
  atomicInc(&counts[0], 20), atomicDec(&counts[1], 20), atomicInc_system(&counts[2], 30), atomicDec_system(&counts[3], 30);
  atomicAdd_block(&counts[4], input()), atomicMax_block(&counts[5], input()), atomicMax(&total, 1.0f);
  atomicCAS(&claimed[1], (unsigned short)0, (unsigned short)77);
  __syncthreads();
  out[rank()] = rank() < 6 ? counts[rank()] : rank() < 8 ? claimed[rank() - 6] : total;
}

PROBE(cache_hints) {
  __stcg(&out[rank()], input());
  __syncthreads();
  const int4 four = __ldcg(reinterpret_cast<const int4*>(out) + rank() / 4);
  const int others = __ldcv(&out[127 - rank()]) + __ldcs(&out[rank() ^ 1]) + __ldlu(&out[rank() ^ 2]);
  __syncthreads();
  __nanosleep(100);
  __stwt(&out[rank()], four.x + 2 * four.w + 3 * others);
}

// Neither is what HIP's operator of the same name does.
static __device__ float2 operator*(float2 a, const float2& b) { return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
static __device__ void operator+=(float4& a, float4 b) { a.x += b.x, a.y += b.y, a.z += b.z; }

PROBE(vectors) {
  const float x = input();
  const float2 product = make_float2(x, 1) * make_float2(2, x);
  float4 one{x}, two = {x, 2}, none = {0}, copy{two};
  none += make_float4(1, 2, 3, 4);
  const uint3 index = threadIdx;
  out[rank()] = Digest().of(product, one, two, none, copy, index.x);
}
