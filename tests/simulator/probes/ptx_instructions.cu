// The PTX instructions that compute, each on all pairs of inputs. Recording needs compute capability 9.0.
#include "probe.h"
#include "values.h"

using Long = unsigned long long;
enum class Family { integers, bits, video, floats, halves, comparisons, conversions };

static __device__ Long some_long(int index) {
  static const Long edges[] = {0, 1, ~0ull, 1ull << 63, ~0ull >> 1, 0xffffffff, 1ull << 32, (1ull << 53) + 1};
  return index < 8 ? edges[index] : Long(scattered(index)) << 32 | scattered(~index);
}

static __device__ unsigned some_distance(int index) {
  static const unsigned far[] = {63, 64, 65, 127, 255, 256, 264, ~0u};
  return index < 40 ? index : far[index - 40];
}

// The edges of both half and bfloat16, then values near 1, where sums and products round, and scattered ones.
static __device__ unsigned some_half(int index) {
  static const unsigned short edges[] = {0,      0x8000, 1,      0x83ff, 0x0400, 0x0080, 0x3c00, 0xbc01, 0x3f80,
                                         0xbf81, 0x7bff, 0x7c00, 0xfc00, 0x7f7f, 0x7f80, 0xff80, 0x7fc0, 0x3800};
  return index < 18 ? edges[index] : index % 3 ? (scattered(index) & 0x8fff) + 0x3800 : scattered(index) & 0xffff;
}

// Which NaN comes out is not promised.
static __device__ Long canonical(Long bits, int size, Long infinity) { return (bits & ~0ull >> (65 - size)) > infinity ? infinity + 1 : bits; }
static __device__ Long canonical_pair(unsigned bits, Long infinity) {
  return canonical(bits >> 16, 16, infinity) << 16 | canonical(bits & 0xffff, 16, infinity);
}

#define NEXT if (checks++ == rank())

// What this thread's instruction of a family makes of the nth inputs. It writes to one of the registers in the
// first declaration, by the type of its result.
static __device__ __noinline__ Long result_of(Family family, int n) {
  const int i = n / 48, j = n % 48, k = (i * 7 + j * 3) % 48;
  asm(".reg .pred p, q; .reg .b16 ds, h, g; .reg .b32 d, f, h2, g2; .reg .b64 dl, fd;");
  asm(".reg .pred odd; .reg .b16 as, bs, cs, xh, yh, zh, xg, yg, zg; .reg .b64 al, bl, cl, wl, xd, yd, zd, wd;"
      ".reg .b32 a, b, c, e, s, t, x, y, z, w, xh2, yh2, zh2, xg2, yg2, zg2;");
  asm("mov.pred p, 0; mov.pred q, 0; mov.b16 ds, 0; mov.b16 h, 0; mov.b16 g, 0; mov.b32 d, 0; mov.b32 f, 0;"
      "mov.b32 h2, 0; mov.b32 g2, 0; mov.b64 dl, 0; mov.b64 fd, 0;");
  asm("mov.b32 a, %0; mov.b32 b, %1; mov.b32 c, %2; mov.b32 e, %3; mov.b32 s, %4; mov.b32 t, %5; setp.ne.u32 odd, %6, 0;"
      "cvt.u16.u32 as, a; cvt.u16.u32 bs, b; cvt.u16.u32 cs, c;" ::"r"(some_word(i)), "r"(some_word(j)), "r"(some_word(k)),
      "r"(int(some_word(i)) >> j % 32), "r"(some_distance(j)), "r"(some_distance(k)), "r"(i / 2 % 2));
  asm("mov.b64 al, %0; mov.b64 bl, %1; mov.b64 cl, %2; mov.b64 wl, %3;" ::"l"(some_long(i)), "l"(some_long(j)),
      "l"(some_long(k)), "l"((long long)some_long(i) >> j));
  asm("mov.b32 x, %0; mov.b32 y, %1; mov.b32 z, %2; mov.b32 w, %3;" ::"f"(some_float(i)), "f"(some_float(j)),
      "f"(some_float(k)), "f"(some_float(n)));
  asm("mov.b64 xd, %0; mov.b64 yd, %1; mov.b64 zd, %2; mov.b64 wd, %3;" ::"d"(some_double(i)), "d"(some_double(j)),
      "d"(some_double(k)), "d"(some_double(n)));
  asm("cvt.u16.u32 xh, %0; cvt.u16.u32 yh, %1; cvt.u16.u32 zh, %2; mov.b16 xg, xh; mov.b16 yg, yh; mov.b16 zg, zh;"
      "mov.b32 xh2, {xh, yh}; mov.b32 yh2, {yh, zh}; mov.b32 zh2, {zh, xh}; mov.b32 xg2, xh2; mov.b32 yg2, yh2;"
      "mov.b32 zg2, zh2;" ::"r"(some_half(i)), "r"(some_half(j)), "r"(some_half(k)));

  int checks = 0;
  if (family == Family::integers) {
    NEXT asm("add.s32 d, a, b;");
    NEXT asm("sub.u32 d, a, b;");
    NEXT asm("add.u16 ds, as, bs;");
    NEXT asm("sub.s64 dl, al, bl;");
    NEXT asm("add.sat.s32 d, a, b;");
    NEXT asm("sub.sat.s32 d, a, b;");
    NEXT asm("min.s32 d, a, b;");
    NEXT asm("max.u32 d, a, b;");
    NEXT asm("min.s16 ds, as, bs;");
    NEXT asm("max.s64 dl, al, bl;");
    NEXT asm("max.relu.s32 d, a, b;");
    NEXT asm("add.s16x2 d, a, b;");
    NEXT asm("min.u16x2 d, a, b;");
    NEXT asm("max.relu.s16x2 d, a, b;");
    NEXT asm("div.s32 d, a, b;");
    NEXT asm("div.u32 d, a, b;");
    NEXT asm("rem.s32 d, a, b;");
    NEXT asm("rem.u32 d, a, b;");
    NEXT asm("div.s64 dl, al, bl;");
    NEXT asm("rem.u64 dl, al, bl;");
    NEXT asm("div.u16 ds, as, bs;");
    NEXT asm("abs.s32 d, a;");
    NEXT asm("neg.s32 d, a;");
    NEXT asm("abs.s16 ds, as;");
    NEXT asm("neg.s64 dl, al;");
    NEXT asm("mul.lo.s32 d, a, b;");
    NEXT asm("mul.hi.s32 d, a, b;");
    NEXT asm("mul.hi.u32 d, a, b;");
    NEXT asm("mul.wide.s32 dl, a, b;");
    NEXT asm("mul.wide.u32 dl, a, b;");
    NEXT asm("mul.wide.s16 d, as, bs;");
    NEXT asm("mul.hi.u16 ds, as, bs;");
    NEXT asm("mul.hi.s64 dl, al, bl;");
    NEXT asm("mul.hi.u64 dl, al, bl;");
    NEXT asm("mul.lo.u64 dl, al, bl;");
    NEXT asm("mad.lo.u32 d, a, b, c;");
    NEXT asm("mad.hi.s32 d, a, b, c;");
    NEXT asm("mad.hi.sat.s32 d, a, b, c;");
    NEXT asm("mad.wide.s32 dl, a, b, cl;");
    NEXT asm("mad.wide.u16 d, as, bs, c;");
    NEXT asm("mad.hi.u64 dl, al, bl, cl;");
    NEXT asm("mul24.lo.s32 d, a, b;");
    NEXT asm("mul24.hi.s32 d, a, b;");
    NEXT asm("mul24.hi.u32 d, a, b;");
    NEXT asm("mad24.lo.u32 d, a, b, c;");
    NEXT asm("mad24.hi.sat.s32 d, a, b, c;");
    NEXT asm("sad.s32 d, a, b, c;");
    NEXT asm("sad.u32 d, a, b, c;");
    NEXT asm("sad.s64 dl, al, bl, cl;");
    NEXT asm("dp4a.s32.s32 d, a, b, c;");
    NEXT asm("dp4a.u32.s32 d, a, b, c;");
    NEXT asm("dp4a.u32.u32 d, a, b, c;");
    NEXT asm("dp2a.lo.s32.u32 d, a, b, c;");
    NEXT asm("dp2a.hi.u32.s32 d, a, b, c;");
    NEXT asm("add.s32 d, a, -5;");
    NEXT asm("add.u32 d, a, (0xf0 & 0xcc) + 010 + 0b11 + 7U;");
    NEXT asm("add.u64 dl, al, 0xfffffffffffffffe;");
    NEXT asm("add.cc.u32 d, a, b; addc.cc.u32 e, b, c; addc.u32 d, d, e;");
    NEXT asm("sub.cc.u32 d, a, b; subc.cc.u32 e, b, c; subc.u32 d, d, e;");
    NEXT asm("add.cc.s64 dl, al, bl; addc.u32 d, 0, 0;");
    NEXT asm("sub.cc.u64 dl, al, bl; subc.u64 dl, dl, cl;");
    NEXT asm("sub.cc.u32 e, a, b; addc.u32 d, 0, 0;");
    NEXT asm("add.cc.u32 e, a, b; subc.u32 d, 0, 0;");
    NEXT asm("mad.lo.cc.u32 e, a, b, c; madc.hi.cc.u32 d, a, b, e; addc.u32 d, d, 0;");
    NEXT asm("mad.hi.cc.s32 e, a, b, c; madc.lo.s32 d, a, b, e;");
    NEXT asm("mad.lo.cc.u64 dl, al, bl, cl; madc.hi.u64 dl, al, bl, dl;");
    NEXT asm("add.cc.u32 e, a, b; addc.u32 e, c, c; addc.u32 d, 0, 0;");
  }
  if (family == Family::bits) {
    NEXT asm("and.b32 d, a, b;");
    NEXT asm("or.b64 dl, al, bl;");
    NEXT asm("xor.b16 ds, as, bs;");
    NEXT asm("not.b32 d, a;");
    NEXT asm("not.b16 ds, as;");
    NEXT asm("cnot.b32 d, a;");
    NEXT asm("lop3.b32 d, a, b, c, 0xea;");
    NEXT asm("lop3.b32 d, a, b, c, 0x96;");
    NEXT asm("lop3.b32 d, a, b, c, (0xf0 & ~0xcc & 0xff) ^ 0xaa;");
    NEXT asm("shl.b32 d, a, s;");
    NEXT asm("shl.b16 ds, as, s;");
    NEXT asm("shl.b64 dl, al, s;");
    NEXT asm("shr.u32 d, a, s;");
    NEXT asm("shr.s32 d, a, s;");
    NEXT asm("shr.s16 ds, as, s;");
    NEXT asm("shr.b64 dl, al, s;");
    NEXT asm("shr.s64 dl, al, s;");
    NEXT asm("shf.l.wrap.b32 d, a, c, s;");
    NEXT asm("shf.l.clamp.b32 d, a, c, s;");
    NEXT asm("shf.r.wrap.b32 d, a, c, s;");
    NEXT asm("shf.r.clamp.b32 d, a, c, s;");
    NEXT asm("popc.b32 d, a;");
    NEXT asm("popc.b64 d, al;");
    NEXT asm("clz.b32 d, e;");
    NEXT asm("clz.b64 d, wl;");
    NEXT asm("brev.b32 d, a;");
    NEXT asm("brev.b64 dl, al;");
    NEXT asm("bfind.u32 d, e;");
    NEXT asm("bfind.s32 d, e;");
    NEXT asm("bfind.shiftamt.s32 d, e;");
    NEXT asm("bfind.s64 d, wl;");
    NEXT asm("bfind.shiftamt.u64 d, wl;");
    NEXT asm("and.b32 s, s, 31; rem.u32 t, t, 9; sub.s32 t, t, 4; fns.b32 d, a, s, t;");
    NEXT asm("bfe.u32 d, a, s, t;");
    NEXT asm("bfe.s32 d, a, s, t;");
    NEXT asm("bfe.u64 dl, al, s, t;");
    NEXT asm("bfe.s64 dl, al, s, t;");
    NEXT asm("bfi.b32 d, a, c, s, t;");
    NEXT asm("bfi.b64 dl, al, cl, s, t;");
    NEXT asm("szext.clamp.s32 d, a, s;");
    NEXT asm("szext.wrap.s32 d, a, s;");
    NEXT asm("szext.wrap.u32 d, a, s;");
    NEXT asm("bmsk.clamp.b32 d, s, t;");
    NEXT asm("bmsk.wrap.b32 d, s, t;");
    NEXT asm("prmt.b32 d, a, c, b;");
    NEXT asm("prmt.b32 d, a, b, 0x5140;");
    NEXT asm("prmt.b32.f4e d, a, c, s;");
    NEXT asm("prmt.b32.b4e d, a, c, s;");
    NEXT asm("prmt.b32.rc8 d, a, c, s;");
    NEXT asm("prmt.b32.ecl d, a, c, s;");
    NEXT asm("prmt.b32.ecr d, a, c, s;");
    NEXT asm("prmt.b32.rc16 d, a, c, s;");
    NEXT asm("mov.b32 d, {as, bs};");
    NEXT asm("mov.b64 dl, {a, b};");
    NEXT asm("mov.b64 dl, {as, bs, cs, as};");
    NEXT asm("mov.b64 {_, d}, al;");
    NEXT asm("mov.b32 {ds, _}, a;");
    NEXT asm("mov.b64 {as, bs, ds, cs}, al;");
    NEXT asm("{ .reg .b8 byte<4>; mov.b32 {byte0, byte1, byte2, byte3}, a; mov.b32 d, {byte2, byte0, byte3, byte1}; }");
    NEXT asm("{ .reg .v2.b32 v; mov.v2.b32 v, {a, b}; sub.u32 d, v.y, v.x; }");
    NEXT asm("mov.b32 d, 0f3fc00000;");
    NEXT asm("mov.f32 f, -2.5e-1;");
    NEXT asm("mov.f64 fd, 0d4009000000000001;");
  }
  if (family == Family::video) {
    NEXT asm("vadd.s32.s32.s32 d, a, b;");
    NEXT asm("vadd.s32.u32.s32.sat d, a, b;");
    NEXT asm("vadd.u32.u32.u32.sat d, a, b;");
    NEXT asm("vsub.u32.s32.s32.sat d, a.h1, b.b2;");
    NEXT asm("vadd.u32.u32.u32.add d, a.b0, b.h1, c;");
    NEXT asm("vabsdiff.s32.s32.s32.add d, a, b, c;");
    NEXT asm("vabsdiff.u32.u32.u32.add d, a, b, c;");
    NEXT asm("vabsdiff.u32.s32.u32.sat d, a, b;");
    NEXT asm("vmin.s32.s32.s32.min d, a, b, c;");
    NEXT asm("vmax.s32.s32.s32.max d, a, b, c;");
    NEXT asm("vmin.u32.u32.u32.max d, a, b, c;");
    NEXT asm("vmax.s32.s32.u32 d, a.b3, b.b1;");
    NEXT asm("vsub.s32.s32.s32.sat.min d, a, b, c;");
    NEXT asm("vadd.s32.s32.s32.max d, a.h0, b.h1, c;");
    NEXT asm("vadd.s32.s32.s32 d.h1, a.h0, b.h0, c;");
    NEXT asm("vadd.u32.u32.u32 d.b2, a.b0, b.b1, c;");
    NEXT asm("vsub.s32.s32.s32.sat d.h0, a.h1, b.h0, c;");
    NEXT asm("vadd.u32.u32.u32.sat d.b1, a.b0, b.b3, c;");
    NEXT asm("vshl.u32.u32.u32.clamp d, a, s;");
    NEXT asm("vshl.u32.u32.u32.wrap.add d, a, s, c;");
    NEXT asm("vshr.u32.u32.u32.clamp.add d, a, s, c;");
    NEXT asm("vshr.s32.s32.u32.wrap d, a.h1, b.b0;");
    NEXT asm("vshr.s32.s32.u32.clamp d, a, s;");
    NEXT asm("vshl.s32.s32.u32.sat.wrap d, a.b1, s;");
    NEXT asm("vset.s32.s32.lt d, a, b;");
    NEXT asm("vset.u32.s32.ge.add d, a.h0, b.b1, c;");
    NEXT asm("vset.u32.u32.ne d.b1, a, b, c;");
    NEXT asm("vmad.u32.u32.u32 d, a, b, c;");
    NEXT asm("vmad.s32.s32.s32.sat d, a.h0, b.h1, c;");
    NEXT asm("vmad.s32.s32.u32 d, -a.b1, b.h0, c;");
    NEXT asm("vmad.s32.s32.s32 d, a.h1, b.b0, -c;");
    NEXT asm("vmad.u32.u32.u32.po.shr7 d, a.h0, b.b0, c;");
    NEXT asm("vmad.s32.s32.s32.sat.shr15 d, a.h0, b.h0, c;");
    NEXT asm("vmad.u32.u32.u32.sat d, a, b, c;");
    NEXT asm("vadd.s32.s32.s32.sat d.h1, a.h0, b.h0, c;");
    NEXT asm("vsub.u32.u32.u32.sat d.h0, a.h0, b.h0, c;");
    NEXT asm("vsub.s32.s32.s32.sat d.b3, a.b0, b.b1, c;");
    NEXT asm("vsub.u32.u32.u32.sat d.b0, a.b0, b.b1, c;");
    NEXT asm("vadd.u32.u32.u32.sat d.h0, a, b, c;");
    NEXT asm("vmax.u32.u32.u32 d.h1, a, b, c;");
    NEXT asm("vset.u32.u32.lt d.h1, a, b, c;");
    NEXT asm("vsub.u32.u32.u32.sat d, a, b;");
    NEXT asm("vadd.u32.u32.u32.min d, a, b, c;");
    NEXT asm("vsub.s32.s32.s32.max d, a, b, c;");
    NEXT asm("vshl.u32.u32.u32.sat.clamp d, a, s;");
    NEXT asm("vmad.s32.s32.s32.sat d, a, b, -c;");
    NEXT asm("vmad.u32.u32.u32.shr15 d, a, b, c;");
    NEXT asm("vadd2.s32.s32.s32.sat d, a, b, c;");
    NEXT asm("vsub2.u32.u32.u32.sat d, a, b, c;");
    NEXT asm("vavrg2.s32.s32.s32 d, a, b, c;");
    NEXT asm("vabsdiff2.u32.s32.s32.add d, a, b, c;");
    NEXT asm("vmin2.s32.s32.s32 d.h0, a, b, c;");
    NEXT asm("vmax2.u32.u32.u32 d.h10, a.h03, b.h12, c;");
    NEXT asm("vadd4.u32.u32.u32 d, a, b, c;");
    NEXT asm("vadd4.s32.s32.s32.sat d, a, b, c;");
    NEXT asm("vsub4.s32.s32.s32.add d, a, b, c;");
    NEXT asm("vavrg4.u32.u32.u32 d, a, b, c;");
    NEXT asm("vabsdiff4.u32.u32.u32.add d, a, b, c;");
    NEXT asm("vabsdiff4.s32.s32.s32.sat d, a, b, c;");
    NEXT asm("vmin4.s32.u32.s32 d.b20, a, b, c;");
    NEXT asm("vmax4.u32.u32.u32.add d.b31, a.b0167, b.b5522, c;");
    NEXT asm("vset2.s32.s32.le d, a, b, c;");
    NEXT asm("vset4.u32.u32.gt d, a, b, c;");
    NEXT asm("vset4.s32.s32.eq.add d, a, b, c;");
    NEXT asm("vset4.u32.u32.lt d.b10, a, b, c;");
  }
  if (family == Family::floats) {
    NEXT asm("add.f32 f, x, y;");
    NEXT asm("add.rz.f32 f, x, y;");
    NEXT asm("add.rm.f32 f, x, y;");
    NEXT asm("sub.rp.f32 f, x, y;");
    NEXT asm("add.ftz.f32 f, x, y;");
    NEXT asm("sub.sat.f32 f, x, y;");
    NEXT asm("mul.rn.f32 f, x, y;");
    NEXT asm("mul.rz.ftz.f32 f, x, y;");
    NEXT asm("mul.rp.f32 f, x, y;");
    NEXT asm("mul.ftz.sat.f32 f, x, y;");
    NEXT asm("mul.f32 f, x, 0f3f000000;");
    NEXT asm("add.f32 f, x, 1.5;");
    NEXT asm("fma.rn.f32 f, x, y, z;");
    NEXT asm("fma.rz.f32 f, x, y, z;");
    NEXT asm("fma.rm.ftz.f32 f, x, y, z;");
    NEXT asm("mad.rn.sat.f32 f, x, y, z;");
    NEXT asm("div.rn.f32 f, x, y;");
    NEXT asm("div.rz.f32 f, x, y;");
    NEXT asm("div.rn.ftz.f32 f, x, y;");
    NEXT asm("rcp.rn.f32 f, w;");
    NEXT asm("rcp.rp.f32 f, w;");
    NEXT asm("sqrt.rn.f32 f, w;");
    NEXT asm("sqrt.rm.ftz.f32 f, w;");
    NEXT asm("abs.f32 f, x;");
    NEXT asm("neg.f32 f, x;");
    NEXT asm("neg.ftz.f32 f, x;");
    NEXT asm("copysign.f32 f, x, y;");
    NEXT asm("min.f32 f, x, y;");
    NEXT asm("max.f32 f, x, y;");
    NEXT asm("min.ftz.f32 f, x, y;");
    NEXT asm("max.NaN.f32 f, x, y;");
    NEXT asm("min.xorsign.abs.f32 f, x, y;");
    NEXT asm("add.f64 fd, xd, yd;");
    NEXT asm("sub.rm.f64 fd, xd, yd;");
    NEXT asm("mul.rz.f64 fd, xd, yd;");
    NEXT asm("div.rp.f64 fd, xd, yd;");
    NEXT asm("rcp.rn.f64 fd, wd;");
    NEXT asm("sqrt.rz.f64 fd, wd;");
    NEXT asm("fma.rn.f64 fd, xd, yd, zd;");
    NEXT asm("fma.rz.f64 fd, xd, yd, zd;");
    NEXT asm("fma.rp.f64 fd, xd, yd, zd;");
    NEXT asm("mul.rn.f64 zd, xd, yd; neg.f64 zd, zd; fma.rm.f64 fd, xd, yd, zd;");
    NEXT asm("min.f64 fd, xd, yd;");
    NEXT asm("abs.f64 fd, xd;");
    NEXT asm("testp.finite.f32 p, x;");
    NEXT asm("testp.infinite.f64 p, xd;");
    NEXT asm("testp.number.f32 p, x;");
    NEXT asm("testp.notanumber.f64 p, xd;");
    NEXT asm("testp.normal.f32 p, x;");
    NEXT asm("testp.subnormal.f32 p, x;");
  }
  if (family == Family::halves) {
    NEXT asm("add.f16 h, xh, yh;");
    NEXT asm("sub.rn.ftz.f16 h, xh, yh;");
    NEXT asm("mul.sat.f16 h, xh, yh;");
    NEXT asm("fma.rn.f16 h, xh, yh, zh;");
    NEXT asm("fma.rn.relu.f16 h, xh, yh, zh;");
    NEXT asm("fma.rn.ftz.sat.f16 h, xh, yh, zh;");
    NEXT asm("neg.f16 h, xh;");
    NEXT asm("abs.ftz.f16 h, xh;");
    NEXT asm("min.f16 h, xh, yh;");
    NEXT asm("max.NaN.f16 h, xh, yh;");
    NEXT asm("add.f16x2 h2, xh2, yh2;");
    NEXT asm("sub.f16x2 h2, xh2, yh2;");
    NEXT asm("mul.ftz.f16x2 h2, xh2, yh2;");
    NEXT asm("fma.rn.f16x2 h2, xh2, yh2, zh2;");
    NEXT asm("neg.f16x2 h2, xh2;");
    NEXT asm("max.f16x2 h2, xh2, yh2;");
    NEXT asm("min.xorsign.abs.f16x2 h2, xh2, yh2;");
    NEXT asm("add.bf16 g, xg, yg;");
    NEXT asm("mul.rn.bf16 g, xg, yg;");
    NEXT asm("fma.rn.bf16 g, xg, yg, zg;");
    NEXT asm("fma.rn.relu.bf16 g, xg, yg, zg;");
    NEXT asm("abs.bf16 g, xg;");
    NEXT asm("min.bf16 g, xg, yg;");
    NEXT asm("sub.bf16x2 g2, xg2, yg2;");
    NEXT asm("mul.bf16x2 g2, xg2, yg2;");
    NEXT asm("fma.rn.bf16x2 g2, xg2, yg2, zg2;");
    NEXT asm("neg.bf16x2 g2, xg2;");
    NEXT asm("max.NaN.bf16x2 g2, xg2, yg2;");
  }
  if (family == Family::comparisons) {
    NEXT asm("setp.eq.b32 p, a, b;");
    NEXT asm("setp.ne.u16 p, as, bs;");
    NEXT asm("setp.lt.s32 p, a, b;");
    NEXT asm("setp.le.u32 p, a, b;");
    NEXT asm("setp.gt.s64 p, al, bl;");
    NEXT asm("setp.ge.s16 p|q, as, bs;");
    NEXT asm("setp.lo.u32 p, a, b;");
    NEXT asm("setp.ls.u64 p, al, bl;");
    NEXT asm("setp.hi.u16 p, as, bs;");
    NEXT asm("setp.hs.u32 p, a, b;");
    NEXT asm("setp.eq.f32 p, x, y;");
    NEXT asm("setp.ne.f32 p|q, x, y;");
    NEXT asm("setp.lt.f64 p, xd, yd;");
    NEXT asm("setp.ge.ftz.f32 p, x, y;");
    NEXT asm("setp.equ.f32 p, x, y;");
    NEXT asm("setp.neu.f32 p, x, y;");
    NEXT asm("setp.ltu.f32 p, x, y;");
    NEXT asm("setp.leu.f64 p, xd, yd;");
    NEXT asm("setp.gtu.f32 p, x, y;");
    NEXT asm("setp.geu.f32 p, x, y;");
    NEXT asm("setp.num.f32 p, x, y;");
    NEXT asm("setp.nan.f64 p, xd, yd;");
    NEXT asm("setp.lt.and.s32 p|q, a, b, odd;");
    NEXT asm("setp.gt.or.f32 p|q, x, y, !odd;");
    NEXT asm("setp.eq.xor.u32 p|q, a, b, odd;");
    NEXT asm("setp.lt.f16 p, xh, yh;");
    NEXT asm("setp.geu.ftz.f16x2 p|q, xh2, yh2;");
    NEXT asm("setp.gt.bf16 p, xg, yg;");
    NEXT asm("set.lt.u32.s32 d, a, b;");
    NEXT asm("set.ge.f32.f32 f, x, y;");
    NEXT asm("set.ne.and.s32.f64 d, xd, yd, odd;");
    NEXT asm("set.lt.f16.f16 h, xh, yh;");
    NEXT asm("set.le.f16x2.f16x2 h2, xh2, yh2;");
    NEXT asm("set.gt.u32.f16x2 d, xh2, yh2;");
    NEXT asm("selp.b32 d, a, b, odd;");
    NEXT asm("selp.f64 fd, xd, yd, odd;");
    NEXT asm("selp.s16 ds, -1, 2, odd;");
    NEXT asm("slct.u32.s32 d, a, c, b;");
    NEXT asm("slct.f32.f32 f, x, z, y;");
    NEXT asm("slct.ftz.b64.f32 dl, al, cl, y;");
    NEXT asm("setp.lt.s32 q, a, b; and.pred p, q, odd;");
    NEXT asm("setp.lt.s32 q, a, b; xor.pred p, q, odd; not.pred q, q;");
    NEXT asm("setp.lt.s32 q, a, b; or.pred p, q, !odd;");
    NEXT asm("mov.pred p, odd;");
    NEXT asm("@odd mov.b32 d, a; @!odd mov.b32 d, b;");
  }
  if (family == Family::conversions) {
    NEXT asm("cvt.u32.u64 d, wl;");
    NEXT asm("cvt.s64.s32 dl, e;");
    NEXT asm("cvt.u64.s16 dl, as;");
    NEXT asm("cvt.u64.u32 dl, e;");
    NEXT asm("cvt.s32.s8 d, a;");
    NEXT asm("cvt.s8.s32 d, a;");
    NEXT asm("cvt.u8.s32 d, a;");
    NEXT asm("cvt.u16.u32 ds, a;");
    NEXT asm("cvt.sat.s8.s32 d, e;");
    NEXT asm("cvt.sat.u8.s32 d, e;");
    NEXT asm("cvt.sat.u16.u32 ds, e;");
    NEXT asm("cvt.sat.s32.u32 d, e;");
    NEXT asm("cvt.sat.s32.s64 d, wl;");
    NEXT asm("cvt.sat.u64.s64 dl, wl;");
    NEXT asm("cvt.sat.s64.u64 dl, wl;");
    NEXT asm("cvt.rn.f32.s32 f, e;");
    NEXT asm("cvt.rz.f32.u32 f, e;");
    NEXT asm("cvt.rm.f32.s64 f, wl;");
    NEXT asm("cvt.rp.f32.u64 f, wl;");
    NEXT asm("cvt.rn.sat.f32.s32 f, e;");
    NEXT asm("cvt.rn.f32.u8 f, a;");
    NEXT asm("cvt.rn.f64.s32 fd, e;");
    NEXT asm("cvt.rz.f64.s64 fd, wl;");
    NEXT asm("cvt.rp.f64.u64 fd, wl;");
    NEXT asm("cvt.rn.f16.s32 h, e;");
    NEXT asm("cvt.rz.f16.u64 h, wl;");
    NEXT asm("cvt.rm.f16.s16 h, as;");
    NEXT asm("cvt.rn.bf16.s32 g, e;");
    NEXT asm("cvt.rp.bf16.s64 g, wl;");
    NEXT asm("cvt.rni.s32.f32 d, w;");
    NEXT asm("cvt.rzi.u32.f32 d, w;");
    NEXT asm("cvt.rmi.s32.f32 d, w;");
    NEXT asm("cvt.rpi.ftz.s32.f32 d, w;");
    NEXT asm("cvt.rni.sat.s8.f32 d, w;");
    NEXT asm("cvt.rni.sat.u8.f32 d, w;");
    NEXT asm("cvt.rzi.s16.f32 ds, w;");
    NEXT asm("cvt.rzi.s64.f32 dl, w;");
    NEXT asm("cvt.rni.u64.f64 dl, wd;");
    NEXT asm("cvt.rmi.s32.f64 d, wd;");
    NEXT asm("cvt.rzi.u32.f64 d, wd;");
    NEXT asm("cvt.rzi.u16.f64 ds, wd;");
    NEXT asm("cvt.rni.s32.f16 d, xh;");
    NEXT asm("cvt.rzi.u8.f16 d, xh;");
    NEXT asm("cvt.rpi.s64.bf16 dl, xg;");
    NEXT asm("cvt.rni.f32.f32 f, w;");
    NEXT asm("cvt.rmi.ftz.f32.f32 f, w;");
    NEXT asm("cvt.rzi.f64.f64 fd, wd;");
    NEXT asm("cvt.rpi.f16.f16 h, xh;");
    NEXT asm("cvt.sat.f32.f32 f, w;");
    NEXT asm("cvt.ftz.f32.f32 f, w;");
    NEXT asm("cvt.f64.f32 fd, w;");
    NEXT asm("cvt.ftz.f64.f32 fd, w;");
    NEXT asm("cvt.rn.f32.f64 f, wd;");
    NEXT asm("cvt.rz.f32.f64 f, wd;");
    NEXT asm("cvt.rp.ftz.f32.f64 f, wd;");
    NEXT asm("cvt.f32.f16 f, xh;");
    NEXT asm("cvt.f32.bf16 f, xg;");
    NEXT asm("cvt.f64.f16 fd, xh;");
    NEXT asm("cvt.rn.f16.f32 h, w;");
    NEXT asm("cvt.rz.f16.f32 h, w;");
    NEXT asm("cvt.rm.f16.f32 h, w;");
    NEXT asm("cvt.rp.ftz.f16.f32 h, w;");
    NEXT asm("cvt.rn.sat.f16.f32 h, w;");
    NEXT asm("cvt.rn.relu.f16.f32 h, w;");
    NEXT asm("cvt.rn.satfinite.f16.f32 h, w;");
    NEXT asm("cvt.rn.f16.f64 h, wd;");
    NEXT asm("cvt.rp.ftz.bf16.f32 g, w;");
    NEXT asm("cvt.rn.bf16.f32 g, w;");
    NEXT asm("cvt.rz.bf16.f32 g, w;");
    NEXT asm("cvt.rn.relu.satfinite.bf16.f32 g, w;");
    NEXT asm("cvt.rn.bf16.f64 g, wd;");
    NEXT asm("cvt.rn.bf16.f16 g, xh;");
    NEXT asm("cvt.rn.f16.bf16 h, xg;");
    NEXT asm("cvt.rn.f16x2.f32 h2, w, y;");
    NEXT asm("cvt.rz.relu.f16x2.f32 h2, w, y;");
    NEXT asm("cvt.rn.bf16x2.f32 g2, w, y;");
    NEXT asm("cvt.rna.tf32.f32 f, w;");
    NEXT asm("cvt.rn.tf32.f32 f, w;");
    NEXT asm("cvt.rz.relu.tf32.f32 f, w;");
    NEXT asm("cvt.rna.satfinite.tf32.f32 f, w;");
    NEXT asm("cvt.rn.satfinite.e4m3x2.f32 ds, w, y;");
    NEXT asm("cvt.rn.satfinite.relu.e5m2x2.f32 ds, w, y;");
    NEXT asm("cvt.rn.satfinite.e4m3x2.f16x2 ds, xh2;");
    NEXT asm("cvt.rn.f16x2.e4m3x2 h2, as;");
    NEXT asm("cvt.rn.relu.f16x2.e5m2x2 h2, as;");
    NEXT asm("cvt.pack.sat.s16.s32 d, e, b;");
    NEXT asm("cvt.pack.sat.u8.s32.b32 d, e, b, c;");
    NEXT asm("cvt.pack.sat.s4.s32.b32 d, e, b, c;");
    NEXT asm("cvt.pack.sat.u2.s32.b32 d, e, b, 0;");
  }

  unsigned short ds, h, g;
  unsigned p, q, d, f, h2, g2;
  Long dl, fd;
  asm volatile("selp.u32 %0, 1, 0, p; selp.u32 %1, 2, 0, q; mov.b16 %2, ds; mov.b16 %3, h; mov.b16 %4, g; mov.b32 %5, d;"
               "mov.b32 %6, f; mov.b32 %7, h2; mov.b32 %8, g2; mov.b64 %9, dl; mov.b64 %10, fd;"
               : "=r"(p), "=r"(q), "=h"(ds), "=h"(h), "=h"(g), "=r"(d), "=r"(f), "=r"(h2), "=r"(g2), "=l"(dl), "=l"(fd));
  return p ^ q ^ ds ^ d ^ dl ^ canonical(f, 32, 0x7f800000) ^ canonical(fd, 64, 0x7ffull << 52) ^ canonical(h, 16, 0x7c00) ^
         canonical(g, 16, 0x7f80) ^ canonical_pair(h2, 0x7c00) ^ canonical_pair(g2, 0x7f80);
}

static __device__ int digest_of(Family family) {
  Digest digest;
  for (int n = 0; n < 48 * 48; ++n) digest.add(result_of(family, n));
  return digest.of();
}

PROBE(integers) { out[rank()] = digest_of(Family::integers); }
PROBE(bits) { out[rank()] = digest_of(Family::bits); }
PROBE(video) { out[rank()] = digest_of(Family::video); }
PROBE(floats) { out[rank()] = digest_of(Family::floats); }
PROBE(halves) { out[rank()] = digest_of(Family::halves); }
PROBE(comparisons) { out[rank()] = digest_of(Family::comparisons); }
PROBE(conversions) { out[rank()] = digest_of(Family::conversions); }
