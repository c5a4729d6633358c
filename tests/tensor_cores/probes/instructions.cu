// mma.sync in every dense shape and type, ldmatrix and movmatrix.
#include "inputs.cuh"

struct Registers {
  unsigned a[4], b[2];
  union {
    unsigned words[8];
    float floats[8];
    double doubles[4];
  } c, d;
};

static __device__ __noinline__ Registers some_registers(Format operands, Format sums, int round) {
  Registers r = {};
  for (int i = 0; i < 8; ++i) {
    r.a[i % 4] = some_word(operands, A, round, rank() * 4 + i % 4);
    r.b[i % 2] = some_word(operands, B, round, rank() * 2 + i % 2);
    r.c.words[i] = some_word(sums, C, round, rank() * 8 + i);
  }
  return r;
}

// Several instructions share a probe, each with the same inputs.
#define ROUNDS_OF(operands, sums, ...)                    \
  out[rank()] = in_rounds([](int round, Digest& digest) { \
    Registers r = some_registers(operands, sums, round);  \
    __VA_ARGS__                                           \
  });
#define RESULT(format, count) \
  for (int i = 0; i < count; ++i) add_result(digest, format, r.d.words[i]);

#define A1 "{%8}"
#define A2 "{%8,%9}"
#define A4 "{%8,%9,%10,%11}"
#define B1 "{%12}"
#define B2 "{%12,%13}"
#define C2 "{%14,%15}"
#define C4 "{%14,%15,%16,%17}"
#define C8 "{%14,%15,%16,%17,%18,%19,%20,%21}"
#define D2 "{%0,%1}"
#define D4 "{%0,%1,%2,%3}"
#define D8 "{%0,%1,%2,%3,%4,%5,%6,%7}"
#define MMA(form, format, count, a_list, b_list, c_list)                                     \
  asm volatile("mma.sync.aligned." form " " D##count ", " a_list ", " b_list ", " c_list ";" \
      : "+r"(r.d.words[0]), "+r"(r.d.words[1]), "+r"(r.d.words[2]), "+r"(r.d.words[3]),      \
        "+r"(r.d.words[4]), "+r"(r.d.words[5]), "+r"(r.d.words[6]), "+r"(r.d.words[7])       \
      : "r"(r.a[0]), "r"(r.a[1]), "r"(r.a[2]), "r"(r.a[3]), "r"(r.b[0]), "r"(r.b[1]),        \
        "r"(r.c.words[0]), "r"(r.c.words[1]), "r"(r.c.words[2]), "r"(r.c.words[3]),          \
        "r"(r.c.words[4]), "r"(r.c.words[5]), "r"(r.c.words[6]), "r"(r.c.words[7]));         \
  RESULT(format, count)
#define MMA_OF_FLOATS(form, a_list, b_list)                                                 \
  asm("mma.sync.aligned." form " " D4 ", " a_list ", " b_list ", " C4 ";"                   \
      : "+f"(r.d.floats[0]), "+f"(r.d.floats[1]), "+f"(r.d.floats[2]), "+f"(r.d.floats[3]), \
        "+f"(r.d.floats[4]), "+f"(r.d.floats[5]), "+f"(r.d.floats[6]), "+f"(r.d.floats[7])  \
      : "r"(r.a[0]), "r"(r.a[1]), "r"(r.a[2]), "r"(r.a[3]), "r"(r.b[0]), "r"(r.b[1]),       \
        "f"(r.c.floats[0]), "f"(r.c.floats[1]), "f"(r.c.floats[2]), "f"(r.c.floats[3]),     \
        "f"(r.c.floats[4]), "f"(r.c.floats[5]), "f"(r.c.floats[6]), "f"(r.c.floats[7]));    \
  RESULT(F32, 4)
#define MMA_OF_DOUBLES(rounding)                                                                                                          \
  asm volatile("mma.sync.aligned.m8n8k4.row.col" rounding ".f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%4,%5};"                                \
               : "=d"(r.d.doubles[0]), "=d"(r.d.doubles[1])                                                                               \
               : "d"(__hiloint2double(r.a[1], r.a[0])), "d"(__hiloint2double(r.b[1], r.b[0])), "d"(r.c.doubles[0]), "d"(r.c.doubles[1])); \
  RESULT(F64, 4)

PROBE(mma_half) {
  ROUNDS_OF(F16, F32, MMA_OF_FLOATS("m16n8k8.row.col.f32.f16.f16.f32", A2, B1) MMA_OF_FLOATS("m16n8k16.row.col.f32.f16.f16.f32", A4, B2))
}
PROBE(mma_half_to_half) {
  ROUNDS_OF(F16, F16, MMA("m16n8k8.row.col.f16.f16.f16.f16", F16, 2, A2, B1, C2) MMA("m16n8k16.row.col.f16.f16.f16.f16", F16, 2, A4, B2, C2))
}
PROBE(mma_bf16) {
  ROUNDS_OF(BF16, F32, MMA_OF_FLOATS("m16n8k8.row.col.f32.bf16.bf16.f32", A2, B1) MMA_OF_FLOATS("m16n8k16.row.col.f32.bf16.bf16.f32", A4, B2))
}
PROBE(mma_tf32) {
  ROUNDS_OF(TF32, F32, MMA_OF_FLOATS("m16n8k4.row.col.f32.tf32.tf32.f32", A2, B1) MMA_OF_FLOATS("m16n8k8.row.col.f32.tf32.tf32.f32", A4, B2))
}
PROBE(mma_double) { ROUNDS_OF(F64, F64, MMA_OF_DOUBLES("")) }
PROBE(mma_double_directed) { ROUNDS_OF(F64, F64, MMA_OF_DOUBLES(".rz") MMA_OF_DOUBLES(".rm") MMA_OF_DOUBLES(".rp")) }
PROBE(mma_quad_pairs) {
  ROUNDS_OF(F16, F32, MMA("m8n8k4.row.col.f32.f16.f16.f32", F32, 8, A2, B2, C8) MMA("m8n8k4.col.row.f32.f16.f16.f32", F32, 8, A2, B2, C8))
}
PROBE(mma_quad_pairs_to_half) { ROUNDS_OF(F16, F16, MMA("m8n8k4.row.row.f16.f16.f16.f16", F16, 4, A2, B2, C4)) }
PROBE(mma_quad_pairs_from_half) { ROUNDS_OF(F16, F16, MMA("m8n8k4.col.col.f32.f16.f16.f16", F32, 8, A2, B2, C4)) }
PROBE(mma_8_bits) {
  ROUNDS_OF(PACKED, S32, MMA("m8n8k16.row.col.s32.s8.s8.s32", S32, 2, A1, B1, C2) MMA("m16n8k16.row.col.s32.u8.s8.s32", S32, 4, A2, B1, C4)
            MMA("m16n8k32.row.col.s32.s8.s8.s32", S32, 4, A4, B2, C4) MMA("m16n8k32.row.col.s32.u8.u8.s32", S32, 4, A4, B2, C4))
}
PROBE(mma_8_bits_saturated) { ROUNDS_OF(PACKED, S32, MMA("m16n8k32.row.col.satfinite.s32.s8.u8.s32", S32, 4, A4, B2, C4)) }
PROBE(mma_4_bits) {
  ROUNDS_OF(PACKED, S32, MMA("m8n8k32.row.col.s32.s4.u4.s32", S32, 2, A1, B1, C2) MMA("m16n8k32.row.col.s32.u4.u4.s32", S32, 4, A2, B1, C4)
            MMA("m16n8k64.row.col.s32.s4.s4.s32", S32, 4, A4, B2, C4))
}
PROBE(mma_4_bits_saturated) { ROUNDS_OF(PACKED, S32, MMA("m8n8k32.row.col.s32.u4.s4.s32.satfinite", S32, 2, A1, B1, C2)) }
PROBE(mma_single_bits) {
  ROUNDS_OF(PACKED, S32, MMA("m8n8k128.row.col.s32.b1.b1.s32.xor.popc", S32, 2, A1, B1, C2)
            MMA("m16n8k128.row.col.s32.b1.b1.s32.and.popc", S32, 4, A2, B1, C4) MMA("m16n8k256.row.col.s32.b1.b1.s32.xor.popc", S32, 4, A4, B2, C4))
}

// Each lane names a row of 16 bytes, somewhere in shared memory.
static __device__ const unsigned* some_row(int round) {
  __shared__ __align__(16) unsigned rows[4][64][4];
  __syncwarp();
  for (int i = 0; i < 8; ++i) rows[rank() / 32][lane() * 2 + i / 4][i % 4] = scattered(rank() * 8 + i + round);
  __syncwarp();
  return rows[rank() / 32][scattered(rank() + round) % 64];
}

#define LOAD(form, count, list)                                                                              \
  asm volatile("ldmatrix.sync.aligned." form ".b16 " list ", [%4];"                                          \
               : "+r"(r.d.words[0]), "+r"(r.d.words[1]), "+r"(r.d.words[2]), "+r"(r.d.words[3]) : "r"(row)); \
  RESULT(PACKED, count)
#define LOAD_GENERIC(form, count, list)                                                                      \
  asm volatile("ldmatrix.sync.aligned." form ".b16 " list ", [%4];"                                          \
               : "+r"(r.d.words[0]), "+r"(r.d.words[1]), "+r"(r.d.words[2]), "+r"(r.d.words[3]) : "l"(row)); \
  RESULT(PACKED, count)

PROBE(ldmatrix_shared) {
  ROUNDS_OF(PACKED, S32, const unsigned row = __cvta_generic_to_shared(some_row(round));
            LOAD("m8n8.x1.shared", 1, "{%0}") LOAD("m8n8.x2.shared", 2, D2) LOAD("x4.m8n8.shared", 4, D4)
            LOAD("m8n8.x1.trans.shared", 1, "{%0}") LOAD("x2.trans.m8n8.shared", 2, D2)
            LOAD("m8n8.x4.trans.shared::cta", 4, D4))
}
PROBE(ldmatrix_generic) {
  ROUNDS_OF(PACKED, S32, const unsigned* row = some_row(round); LOAD_GENERIC("m8n8.x4", 4, D4) LOAD_GENERIC("m8n8.x2.trans", 2, D2))
}
PROBE(movmatrix) {
  ROUNDS_OF(PACKED, S32, asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(r.d.words[0]) : "r"(r.a[0])); RESULT(PACKED, 1))
}
