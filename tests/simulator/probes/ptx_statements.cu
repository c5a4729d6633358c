// Inline PTX as people write it, and the instructions that involve memory or other threads.
#include "probe.h"
#include "values.h"

namespace pieces {
#include "ptx_pieces.h"
}

#define STRING(x) #x
#define EXPANDED(x) STRING(x)
#define OFFSET 8
#define PTX asm volatile
#define SPECIAL(name) \
  static __device__ unsigned read_##name() { unsigned value; PTX("mov.u32 %0, %%" #name ";" : "=r"(value)); return value; }
#define BINARY(name, instruction, T, constraint)                                                 \
  static __device__ T name(T a, T b) {                                                           \
    asm(instruction " %0, %0, %1;" /* in place */                                                \
        : "+" constraint(a)                                                                      \
        : constraint(b));                                                                        \
    return a;                                                                                    \
  }
#define HIGH_PRODUCT(type, T, constraint) BINARY(high_product, "mul.hi." #type, T, constraint)
HIGH_PRODUCT(u32, unsigned, "r")
HIGH_PRODUCT(s64, long long, "l")
BINARY(least, "min.f32", float, "f")
SPECIAL(laneid) SPECIAL(lanemask_eq) SPECIAL(lanemask_lt) SPECIAL(lanemask_le) SPECIAL(lanemask_gt) SPECIAL(lanemask_ge)
SPECIAL(smid) SPECIAL(nsmid) SPECIAL(warpid) SPECIAL(nwarpid) SPECIAL(dynamic_smem_size)

__device__ __align__(16) unsigned words[512];
__device__ unsigned never_written[4] = {3, 5, 7, 11};
__constant__ unsigned constants[2] = {17, 19};

static __device__ unsigned* filled() {
  for (int i = 0; i < 4; ++i) words[rank() * 4 + i] = scattered(rank() * 4 + i);
  __syncthreads();
  return words + rank() * 4;
}

template <int Table, int Shift>
static __device__ unsigned with_constants(unsigned a, unsigned b) {
  asm("{\n\t.reg .b32 %%t;\n\tshl.b32 %%t, %0, %3;  // by a constant\n\tlop3.b32 %0, %%t, %1, %0, %2;\n\t}"
      : "+r"(a)
      : "r"(b), "n"(Table & 0xff), "n"(Shift + 1));
  return a;
}

// No kernel calls it, so it does no harm.
inline __device__ void unused(float x) { asm volatile("{ .reg .f32 t; mov.f32 t, %0; pmevent 1; }" ::"f"(x)); }  // hipify: ignore

PROBE(ways_to_write) {
  const unsigned a = scattered(rank());
  unsigned steps, chosen, kept = a;
  asm(R"({
        .reg .pred more;
        .reg .u32 rest;
        mov.u32 rest, %1; mov.u32 %0, 0;
      AGAIN:
        shr.u32 rest, rest, 3; add.u32 %0, %0, 1;
        setp.ne.u32 more, rest, 0;
        @more bra AGAIN;
      })" : "=r"(steps) : "r"(a >> lane()));
  asm("{ .reg .pred p; setp.gt.u32 p, %1, 50; \
"
#if __CUDA_ARCH__ >= 600
      "selp.u32 %0, 3, 4, p;"
#else
      "selp.u32 %0, 5, 6, p;"
#endif
      "}" : "=r"(chosen) : "r"(input()));
  asm volatile("{ .reg.pred %top; setp.eq.u32 %top, %0, 0;" ::"r"(rank() % 3));
  asm volatile("@%top xor.b32 %0, %0, 0xff;" : "+r"(kept));
  asm volatile("}");
  float real = input();
  asm volatile("" : "+f"(real), "+r"(kept)::"memory");
  out[rank()] = Digest().of(steps, chosen, kept, real, high_product(a, ~a), high_product((long long)a << 31, -(77ll << 40)),
                            least(real, 40.0f), with_constants<0x1e8, 2>(a, ~a >> 3), with_constants<0x96, 7>(a, 5));
}

PROBE(carry_chains_in_8x4x4) {
  Digest digest;
  for (int round = 0; round < 4; ++round) {
    unsigned sum[4];
    sum[0] = pieces::add_first(some_word(rank() % 12), some_word(round + 1));
    for (int i = 1; i < 4; ++i) sum[i] = pieces::add_next(some_word((rank() >> i) % 5), some_word((round + i) % 3));
    const unsigned top = pieces::carry();
    digest.of(sum[0], sum[1], sum[2], sum[3], top);
  }
  out[rank()] = digest.of();
}

PROBE(special_registers_in_8x4x4) {
  unsigned y, z, threads, blocks, size;
  unsigned long long before, after, earlier, later;
  PTX("mov.u64 %0, %clock64; mov.u64 %1, %globaltimer;" : "=l"(before), "=l"(earlier));
  asm("mov.u32 %0, %%tid.y; mov.u32 %1, %%tid.z; mov.u32 %2, %%ntid.x; mov.u32 %3, %%nctaid.y; mov.u32 %4, WARP_SZ;"
      : "=r"(y), "=r"(z), "=r"(threads), "=r"(blocks), "=r"(size));
  PTX("nanosleep.u32 100; mov.u64 %0, %clock64; mov.u64 %1, %globaltimer;" : "=l"(after), "=l"(later));
  out[rank()] = Digest().of(y, z, threads, blocks, size, read_laneid(), read_lanemask_eq(), read_lanemask_lt(),
                            read_lanemask_le(), read_lanemask_gt(), read_lanemask_ge(), read_smid() < read_nsmid(),
                            read_warpid() < read_nwarpid(), read_dynamic_smem_size(), after > before, later >= earlier);
}

#define APPROXIMATION(instruction, exact, slack)                                              \
  asm(instruction " %0, %1;" : "=f"(result) : "f"(x));                                        \
  bits = bits * 2 + (result == float(exact) || (result != result && (exact) != (exact)) ||   \
                     fabs(result - (exact)) <= 1e-5 * fabs(exact) + slack);

PROBE(approximations) {
  const float x = rank() < 16 ? some_float(rank()) : int(scattered(rank())) / 536870912.0f;
  float result;
  int bits = 0;
  APPROXIMATION("rcp.approx.ftz.f32", 1 / x, 0) APPROXIMATION("sqrt.approx.f32", sqrtf(x), 0)
  APPROXIMATION("rsqrt.approx.ftz.f32", 1 / sqrtf(x), 0) APPROXIMATION("lg2.approx.f32", log2f(x), 1e-6)
  APPROXIMATION("ex2.approx.ftz.f32", exp2f(x), 0) APPROXIMATION("tanh.approx.f32", tanhf(x), 1e-3)
  if (!(fabsf(x) > 5)) {
    APPROXIMATION("sin.approx.f32", sinf(x), 1e-5) APPROXIMATION("cos.approx.ftz.f32", cosf(x), 1e-5)
  }
  asm("div.approx.f32 %0, 3.0, %1;" : "=f"(result) : "f"(x));
  bits = bits * 4 + (result == 0) * 2 + (fabsf(result * x - 3) < 1e-5f);
  asm("{ .reg .f16 h; cvt.rn.f16.f32 h, %1; ex2.approx.f16 h, h; cvt.f32.f16 %0, h; }" : "=f"(result) : "f"(x));
  out[rank()] = bits * 2 + (fabsf(result - exp2f(x)) < 0.01f * exp2f(x));
}

#define SHUFFLE(mode, distance, bounds)                                                                  \
  PTX("{ .reg .pred p; shfl.sync." #mode ".b32 %0|p, %2, %3, %4, 0xffffffff; selp.u32 %1, 1, 0, p; }"    \
      : "=r"(value), "=r"(flag) : "r"(input()), "r"(distance), "r"(bounds));                             \
  digest.of(value, flag);

PROBE(warps) {
  Digest digest;
  unsigned value, flag;
  SHUFFLE(up, 3, 0) SHUFFLE(up, 2, 0x1800) SHUFFLE(down, 37, 31) SHUFFLE(down, 1, 0x101f) SHUFFLE(down, 2, 20)
  SHUFFLE(bfly, 9, 31) SHUFFLE(bfly, 8, 0x181f) SHUFFLE(idx, input(), 31) SHUFFLE(idx, input(), 0x1c1f) SHUFFLE(idx, input(), 9)
  PTX("{ .reg .pred p, all, any, uni; .reg .b32 t; setp.lt.u32 p, %2, 70; vote.sync.ballot.b32 %0, !p, -1;"
      "vote.sync.all.pred all, p, -1; vote.sync.any.pred any, p, -1; vote.sync.uni.pred uni, p, -1;"
      "selp.u32 %1, 1, 0, all; @any add.u32 %1, %1, 2; @uni add.u32 %1, %1, 4; }" : "=r"(value), "=r"(flag) : "r"(rank()));
  digest.of(value, flag);
  PTX("match.any.sync.b64 %0, %1, -1;" : "=r"(value) : "l"((long long)(input() % 3) << 40));
  digest.of(value);
  PTX("{ .reg .pred p; match.all.sync.b32 %0|p, %2, -1; selp.u32 %1, 1, 0, p; }" : "=r"(value), "=r"(flag) : "r"(rank() / 48));
  digest.of(value, flag);
  PTX("redux.sync.min.s32 %0, %2, -1; redux.sync.xor.b32 %1, %2, -1;" : "=r"(value), "=r"(flag) : "r"(input() - 50));
  digest.of(value, flag);
  PTX("{ .reg .pred p; bar.warp.sync -1; activemask.b32 %0; elect.sync _|p, -1; selp.u32 %1, 1, 0, p; }" : "=r"(value), "=r"(flag));
  digest.of(value, flag);
  if (lane() % 4 == 1) PTX("redux.sync.add.u32 %0, %1, 0x22222222;" : "=r"(value) : "r"(input()));
  out[rank()] = digest.of(value);
}

PROBE(barriers) {
  __shared__ int cells[128];
  unsigned count, all;
  cells[rank()] = input();
  PTX("bar.sync 0;" ::: "memory");
  int sum = cells[127 - rank()];
  PTX("{ .reg .pred p, q; setp.gt.u32 p, %2, 20; bar.red.popc.u32 %0, 0, p; barrier.red.and.aligned.pred q, 0, !p;"
      "selp.u32 %1, 1, 0, q; }" : "=r"(count), "=r"(all) : "r"(input()) : "memory");
  for (int round = 0; round < 3; ++round) {  // The halves of the block, each by itself.
    cells[rank()] = sum + round;
    PTX("bar.sync %0, 64;" ::"r"(1 + rank() / 64) : "memory");
    sum += cells[rank() ^ 33];
    PTX("bar.sync %0, 64;" ::"r"(1 + rank() / 64) : "memory");
  }
  __syncthreads();
  for (int round = 0; round < 3; ++round) {  // The second half produces, and the first consumes.
    if (rank() >= 64) {
      cells[rank()] = sum * round;
      PTX("bar.arrive 3, 128; bar.sync 4, 128;" ::: "memory");
    } else {
      PTX("barrier.sync 3, 128;" ::: "memory");
      sum += cells[127 - rank()];
      PTX("barrier.arrive 4, 128;" ::: "memory");
    }
  }
  out[rank()] = Digest().of(sum, count, all);
}

PROBE(loads) {
  unsigned* own = filled();
  Digest digest;
  uint4 four;
  int narrow;
  unsigned long long wide, policy;
  PTX(LOAD_CACHED ".v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(four.x), "=r"(four.y), "=r"(four.z), "=r"(four.w) : "l"(own));
  digest.of(four);
  asm(LOAD_WORD " {%0}, [%1 + " EXPANDED(OFFSET) "];" : "=r"(four.x) : "l"(never_written + rank() % 2));
  PTX("ld.global.cs.s8 %0, [%1+-3];" : "=r"(narrow) : "l"(own + 1));
  PTX("ld.acquire.gpu.global.u16 %0, [%1 + %2];" : "=r"(four.y) : "l"(own), "n"(6) : "memory");
  PTX("ld.volatile.v2.u32 {%0, %1}, [%2];" : "=r"(four.z), "=r"(four.w) : "l"(own + 2));
  asm("createpolicy.fractional.L2::evict_last.b64 %0, 1.0;" : "=l"(policy));
  PTX("prefetch.global.L2 [%1]; ld.global.L1::no_allocate.L2::cache_hint.L2::128B.b64 %0, [%1], %2;" : "=l"(wide) : "l"(own), "l"(policy));
  out[rank()] = digest.of(four, narrow, wide);
}

PROBE(stores) {
  unsigned* own = words + rank() * 4;
  uint4 four;
  int narrow;
  asm("ld.const.u32 %0, [%1];" : "=r"(narrow) : "l"(__cvta_generic_to_constant(constants + rank() % 2)));
  PTX("st.global.cg.v4.u32 [%0], {%1, %2, 7, %1};" ::"l"(own), "r"(narrow), "r"(input()) : "memory");
  PTX("st.release.sys.global.u8 [%1 + 1], %0;" ::"r"(0x1234) "l"(own) : "memory");
  PTX("st.wt.f32 [%0 + 8], %1; membar.gl; fence.acq_rel.cta; fence.sc.sys;" ::"l"(own), "f"(0.5f) : "memory");
  __syncthreads();
  PTX("ld.relaxed.gpu.v4.u32 {%0, %1, _, %3}, [%4]; ld.cv.u32 %2, [%4 + 8];"
      : "=r"(four.x), "=r"(four.y), "=r"(four.z), "=r"(four.w) : "l"(words + (127 - rank()) * 4) : "memory");
  out[rank()] = Digest().of(four);
}

PROBE(shared_addresses) {
  __shared__ __align__(16) unsigned tile[512];
  const unsigned base = __cvta_generic_to_shared(tile);
  unsigned own, first, second, spaces;
  unsigned* generic;
  asm("{ .reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide; }" : "=r"(own) : "l"(tile + rank() * 2));
  PTX("st.shared.v2.b32 [%0], {%1, %2};" ::"r"(own), "r"(input()), "r"(rank()) : "memory");
  __syncthreads();
  PTX("ld.shared::cta.u32 %0, [%2 + 40]; ld.volatile.shared.u32 %1, [%3];" : "=r"(first), "=r"(second) : "r"(base), "r"(base + 1020 - 4 * rank()));
  asm("cvta.shared.u64 %0, %1;" : "=l"(generic) : "l"((unsigned long long)own));
  asm("{ .reg .pred p; isspacep.shared p, %1; selp.u32 %0, 1, 0, p; isspacep.global p, %1; @p add.u32 %0, %0, 2; }"
      : "=r"(spaces) : "l"(rank() % 2 ? generic : words));
  out[rank()] = Digest().of(own - base, first, second, generic[1], spaces, *(unsigned*)__cvta_shared_to_generic(base + 8),
                            __cvta_global_to_generic(__cvta_generic_to_global(words)) == words);
}

PROBE(asynchronous_copies) {
  __shared__ __align__(16) unsigned tile[128][12];
  const unsigned* from = filled();
  const unsigned to = __cvta_generic_to_shared(tile[rank()]);
  for (unsigned& word : tile[rank()]) word = ~0u;
  PTX("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" ::"r"(to), "l"(from) : "memory");
  PTX("cp.async.cg.shared.global [%0 + 16], [%1], %2, %3;" ::"r"(to), "l"(from), "n"(16), "r"(rank() % 17) : "memory");
  PTX("cp.async.commit_group;");
  PTX("{ .reg .pred p; setp.ne.b32 p, %2, 0; cp.async.ca.shared.global [%0 + 32], [%1], 8, p;"
      "@p cp.async.ca.shared::cta.global [%0 + 40], [%1 + 4], 4; }" ::"r"(to), "l"(from), "r"(rank() % 3) : "memory");
  PTX("cp.async.wait_group %0; cp.async.wait_all;" ::"n"(1) : "memory");
  __syncthreads();
  Digest digest;
  for (unsigned word : tile[127 - rank()]) digest.add(word);
  out[rank()] = digest.of();
}

PROBE(atomics) {
  __shared__ unsigned cells[4];
  unsigned* own = filled();
  unsigned exchanged, swapped, wrapped;
  unsigned short half;
  PTX("atom.exch.b32 %0, [%3], 5; atom.acq_rel.gpu.global.cas.b32 %1, [%3], %4, 9; atom.global.dec.u32 %2, [%3], 7;"
      : "=r"(exchanged), "=r"(swapped), "=r"(wrapped) : "l"(own), "r"(rank() % 8) : "memory");
  PTX("atom.global.cas.b16 %0, [%1 + 2], 0, 77;" : "=h"(half) : "l"(own) : "memory");
  const unsigned after = *own;
  __syncthreads();
  if (rank() < 12) words[rank()] = cells[rank() % 4] = 0;
  __syncthreads();
  PTX("red.global.add.u64 [%0], %1; red.release.sys.global.min.s32 [%0 + 8], %2; red.xor.b32 [%0 + 12], %2;"
      "red.global.inc.u32 [%0 + 16], 50; atom.global.max.u32 _, [%0 + 20], %2;"
      ::"l"(words), "l"(0x1ffffffffull * input()), "r"(input() - 60) : "memory");
  PTX("{ .reg .b32 pair; red.global.add.f32 [%0 + 24], %1; cvt.rn.f16x2.f32 pair, %1, 1.0; red.add.noftz.f16x2 [%0 + 28], pair;"
      "red.global.add.f64 [%0 + 32], 0.25; red.global.add.v2.f32 [%0 + 40], {%1, %1}; }" ::"l"(words), "f"(float(rank() % 4)) : "memory");
  PTX("red.shared.add.u32 [%0], %1; red.relaxed.cta.shared.or.b32 [%0 + 4], %1;"
      ::"r"(unsigned(__cvta_generic_to_shared(cells))), "r"(input()) : "memory");
  __syncthreads();
  out[rank()] = Digest().of(exchanged, swapped, wrapped, half, after, __ldcg(words + rank() % 12), cells[rank() % 2]);
}
