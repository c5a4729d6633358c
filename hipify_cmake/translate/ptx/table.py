"""The instructions and special registers that are translated. `Row` explains the notation."""

from functools import cache

from . import matrix
from .rows import Row

_SIGNED, _WORDS = "s16|s32|s64", "u32|s32"
_INTEGERS, _LONG = f"u16|u32|u64|{_SIGNED}", "u32|s32|u64|s64"
_BITS = "b16|b32|b64"
_HALVES = "f16|f16x2|bf16|bf16x2"
_REALS = f"f32|f64|{_HALVES}"
_SCALARS = f"{_BITS}|{_INTEGERS}|f32|f64"
_NUMBERS = f"u8|s8|{_INTEGERS}|f16|bf16|f32|f64"
_STORED = f"b8|u8|s8|b128|{_SCALARS}"
_ROUND = "[round=rn|rz|rm|rp]"
_ORDERS = "eq|ne|lt|le|gt|ge"
_TEST = f"test={_ORDERS}|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan [join=plain|and|or|xor] [ftz]"
_SPACE = "[space=generic|global|shared|local|const]"
_SCOPE = "[scope=gpu|cta|cluster|sys]"
_EVICTIONS = ("evict_normal", "evict_unchanged", "evict_first", "evict_last", "no_allocate")
_L1, _L2 = ("|".join(f"{level}::{eviction}" for eviction in _EVICTIONS) for level in ("L1", "L2"))
_HINTS = f"[{_L1}] [{_L2}] [L2::cache_hint] [L2::64B|L2::128B|L2::256B]"
_ATOMIC = f"[order=relaxed|acquire|release|acq_rel] {_SCOPE} {_SPACE} [L2::cache_hint]"
_UPDATE = f"{_ATOMIC} op=add|and|or|xor|min|max|inc|dec|exch [noftz] [v2|v4|v8] t=b32|b64|{_LONG}|{_REALS}"
_VIDEO = f"d={_WORDS} a={_WORDS} b={_WORDS} [sat]"
_IN_REAL = "real<Op::{op}, Rounding::{round}, {ftz}, {sat}, {relu}>"
_ACCESS = "Order::{order}, Scope::{scope}"
_SHARED_WAVEFRONT = (
    "on a GPU with 64 lanes, two warps that share a wavefront "
    "cannot wait for each other from different branches"
)

_INTEGER = (
    Row(f"op=add|sub|min|max|div|rem [relu] t={_INTEGERS}|u16x2|s16x2", "= t t", "integer<Op::{op}, {relu}>"),
    Row("op=add|sub sat s32", "= s32 s32", "saturated<Op::{op}>"),
    Row(f"op=abs|neg t={_SIGNED}", "= t", "signed_integer<Op::{op}>"),
    Row(f"mul part=lo|hi|wide t={_INTEGERS}", "= t t", "multiply<Part::{part}>"),
    Row(f"mad part=lo|hi|wide [sat] t={_INTEGERS}", "= t t b64", "multiply<Part::{part}, {sat}>"),
    Row(f"mul24 part=lo|hi t={_WORDS}", "= t t", "multiply24<Part::{part}, false>"),
    Row(f"mad24 part=lo|hi [sat] t={_WORDS}", "= t t t", "multiply24<Part::{part}, {sat}>"),
    Row(f"sad t={_INTEGERS}", "= t t t", "add_distance"),
    Row(f"dp4a a={_WORDS} b={_WORDS}", "= a b u32", "dot_product<8, Part::Lo>"),
    Row(f"dp2a part=lo|hi a={_WORDS} b={_WORDS}", "= a b u32", "dot_product<16, Part::{part}>"),
    Row(f"op=add|sub cc t={_LONG}", "= t t", "carrying<Op::{op}, false, true>"),
    Row(f"addc [cc] t={_LONG}", "= t t", "carrying<Op::Add, true, {cc}>"),
    Row(f"subc [cc] t={_LONG}", "= t t", "carrying<Op::Sub, true, {cc}>"),
    Row(f"mad [part=lo|hi] cc t={_LONG}", "= t t t", "multiply_carrying<Part::{part}, false, true>"),
    Row(f"madc [part=lo|hi] [cc] t={_LONG}", "= t t t", "multiply_carrying<Part::{part}, true, {cc}>"),
)
_BIT = (
    Row(f"op=and|or|xor t=pred|{_BITS}|{_INTEGERS}", "= t t", "bitwise<Op::{op}>"),
    Row(f"not t={_BITS}|{_INTEGERS}", "= t", "inverted"),
    Row(f"not|cnot t=pred|{_BITS}", "= t", "is_zero"),
    Row("lop3 b32", "= b32 b32 b32 b32", "look_up"),
    Row(f"shl t={_BITS}|{_INTEGERS}", "= t u32", "shift_left"),
    Row(f"shr t={_BITS}|{_INTEGERS}", "= t u32", "shift_right"),
    Row("shf [l] [r] [clamp] [wrap] b32", "= b32 b32 u32", "funnel_shift<{l}, {clamp}>"),
    Row("popc t=b32|b64", "= t", "count_ones"),
    Row("clz t=b32|b64", "= t", "leading_zeros"),
    Row(f"bfind [shiftamt] t={_LONG}", "= t", "highest_bit<{shiftamt}>"),
    Row("fns b32", "= b32 u32 s32", "nth_set_bit"),
    Row("brev t=b32|b64", "= t", "reversed"),
    Row(f"bfe t={_LONG}", "= t u32 u32", "extract_field"),
    Row("bfi t=b32|b64", "= t t u32 u32", "insert_field"),
    Row(f"szext [clamp] [wrap] t={_WORDS}", "= t u32", "extend<{clamp}>"),
    Row("bmsk [clamp] [wrap] b32", "= u32 u32", "bit_mask<{clamp}>"),
    Row("prmt b32 [mode=plain|f4e|b4e|rc8|ecl|ecr|rc16]", "= b32 b32 b32", "permute<Permutation::{mode}>"),
)
_VIDEO_ROWS = (
    Row(
        f"op=vadd|vsub|vabsdiff|vmin|vmax|vshl|vshr {_VIDEO} [clamp] [wrap] [join=plain|add|min|max]",
        "=. a. b. d?",
        "video<Video::{op}, {d}, {sat}, {wrap}, Op::{join}>",
    ),
    Row(
        f"vset a={_WORDS} b={_WORDS} test={_ORDERS} [join=plain|add|min|max]",
        "=. a. b. u32?",
        "video_set<Test::{test}, Op::{join}>",
    ),
    Row(f"vmad {_VIDEO} [po] [shr7] [shr15]", "= a. b. u32.", "video_multiply<{sat}, {po}, {shr7}, {shr15}>"),
    *(
        Row(
            f"{op}{count} {_VIDEO} [add]",
            "=. a. b. u32",
            f"video_each<{count}, Video::{op.title()}, {{d}}, {{sat}}, {{add}}>",
        )
        for op in ("vadd", "vsub", "vavrg", "vabsdiff", "vmin", "vmax")
        for count in (2, 4)
    ),
    Row(
        f"vset2 a={_WORDS} b={_WORDS} test={_ORDERS} [add]",
        "=. a. b. u32",
        "video_set_each<2, Test::{test}, {add}>",
    ),
    Row(
        f"vset4 a={_WORDS} b={_WORDS} test={_ORDERS} [add]",
        "=. a. b. u32",
        "video_set_each<4, Test::{test}, {add}>",
    ),
)
_REAL = (
    Row(f"op=add|sub|mul {_ROUND} [ftz] [sat] [relu] t={_REALS}", "= t t", _IN_REAL),
    Row(f"op=fma|mad {_ROUND} [ftz] [sat] [relu] t={_REALS}", "= t t t", _IN_REAL),
    Row(f"op=div {_ROUND} [full] [ftz] [sat] [relu] t=f32|f64", "= t t", _IN_REAL),
    Row(f"op=rcp|sqrt|abs|neg {_ROUND} [ftz] [sat] [relu] t={_REALS}", "= t", _IN_REAL),
    Row("div approx [ftz] f32", "= f32 f32", "approximate<Op::Div, {ftz}>"),
    Row(
        f"op=rcp|sqrt|rsqrt|sin|cos|lg2|ex2|tanh approx [ftz] t={_REALS}",
        "= t",
        "approximate<Op::{op}, {ftz}>",
    ),
    Row(
        f"op=min|max [ftz] [NaN] [xorsign] [abs] t={_REALS}",
        "= t t",
        "extreme<Op::{op}, {ftz}, {NaN}, {xorsign}>",
    ),
    Row("copysign t=f32|f64", "= t t", "with_sign_of"),
    Row(
        "testp kind=finite|infinite|number|notanumber|normal|subnormal t=f32|f64",
        "= t",
        "is_of_kind<Kind::{kind}>",
    ),
)
_COMPARISON = (
    Row(
        f"setp {_TEST} t={_SCALARS}|{_HALVES}",
        "=| t t pred?",
        "set_predicates<Test::{test}, Op::{join}, {ftz}>",
    ),
    Row(
        f"set {_TEST} d=u16|s16|{_WORDS}|f32|{_HALVES} t={_SCALARS}|{_HALVES}",
        "= t t pred?",
        "set_value<{d}, Test::{test}, Op::{join}, {ftz}>",
    ),
    Row(f"selp t={_SCALARS}", "= t t pred", "select"),
    Row(f"slct [ftz] t={_SCALARS} c=s32|f32", "= t t c", "select_by_sign<{ftz}>"),
)
_CONVERSION = (
    Row(f"mov t=pred|b128|{_SCALARS}", "= t", "same"),
    Row(f"mov t=b128|{_BITS}", "= b64{}", "pack<{t}>"),
    Row(f"mov t=b128|{_BITS}", "={} t", "unpack<{count}>"),
    Row(f"mov v2|v4 t={_SCALARS}", "={} t{}", "same"),
    Row(
        f"cvt {_ROUND} [ftz] [sat] [relu] [satfinite] d={_NUMBERS} t={_NUMBERS}",
        "= t",
        "convert<{d}, Rounding::{round}, {ftz}, {sat}, {relu}, {satfinite}>",
    ),
    Row(
        f"cvt round=rni|rzi|rmi|rpi [ftz] [sat] d={_NUMBERS} t=f16|bf16|f32|f64",
        "= t",
        "convert_whole<{d}, Rounding::{round}, {ftz}, {sat}>",
    ),
    Row(
        "cvt round=rn|rz [relu] [satfinite] d=f16x2|bf16x2 f32",
        "= f32 f32",
        "convert_two<{d}, Rounding::{round}, {relu}, {satfinite}>",
    ),
    Row(
        "cvt round=rna|rn|rz [relu] [satfinite] tf32 f32",
        "= f32",
        "to_tf32<Rounding::{round}, {relu}, {satfinite}>",
    ),
    Row("cvt rn satfinite [relu] d=e4m3x2|e5m2x2 f32", "= f32 f32", "to_fp8<Fp8::{d}, {relu}>"),
    Row("cvt rn satfinite [relu] d=e4m3x2|e5m2x2 f16x2", "= f16x2", "to_fp8<Fp8::{d}, {relu}>"),
    Row("cvt rn [relu] f16x2 t=e4m3x2|e5m2x2", "= b16", "from_fp8<Fp8::{t}, {relu}>"),
    *(
        Row(
            f"cvt pack sat {sign}{bits} s32 [b32]",
            "= s32 s32 b32?",
            f"pack_saturated<{bits}, {sign.upper()}32>",
        )
        for sign in "us"
        for bits in (2, 4, 8, 16)
    ),
)
_WARP = (
    Row(
        "shfl [sync] mode=up|down|bfly|idx b32",
        "=| b32 b32 b32 b32?",
        "shuffle<Shuffle::{mode}>",
        needs_32_lanes=True,
    ),
    Row(
        "vote [sync] mode=all|any|uni|ballot pred|b32",
        "= pred b32?",
        "vote<Vote::{mode}>",
        needs_32_lanes=True,
    ),
    Row("match any sync t=b32|b64", "= t b32", "match_any", needs_32_lanes=True),
    Row("match all sync t=b32|b64", "=| t b32", "match_all", needs_32_lanes=True),
    Row(
        f"redux sync op=add|min|max|and|or|xor t=b32|{_WORDS}",
        "= t b32",
        "reduce<Op::{op}>",
        needs_32_lanes=True,
    ),
    Row("activemask b32", "=", "active_mask", needs_32_lanes=True),
    Row("elect sync", "=| b32", "elect", needs_32_lanes=True),
    Row("bar warp sync", "b32", "sync_warp"),
    Row("bar|barrier [cta] sync [aligned]", "u32", "sync_block"),
    Row("bar|barrier [cta] sync [aligned]", "u32 u32", "named_barrier<true>", caveat=_SHARED_WAVEFRONT),
    Row("bar|barrier [cta] arrive [aligned]", "u32 u32", "named_barrier<false>"),
    Row("bar|barrier [cta] red op=popc|and|or [aligned] u32|pred", "= u32 pred", "sync_and_vote<Op::{op}>"),
)
_MEMORY = (
    Row(
        f"ld|ldu [order=weak|volatile|relaxed|acquire] [mmio] {_SCOPE} {_SPACE} [cache=ca|cg|cs|lu|cv] [nc] "
        f"{_HINTS} [v2|v4|v8] t={_STORED}",
        "={} [space]",
        f"load<{{t}}, {{count}}, {_ACCESS}, Cache::{{cache}}>",
    ),
    Row(
        f"st [order=weak|volatile|relaxed|release] [mmio] {_SCOPE} {_SPACE} [cache=wb|cg|cs|wt] "
        f"{_HINTS} [v2|v4|v8] t={_STORED}",
        "[space] t{}",
        f"store<{_ACCESS}, Cache::{{cache}}>",
    ),
    Row(f"atom {_UPDATE}", "={} [space] t{}", f"atomic<Op::{{op}}, {_ACCESS}>"),
    Row(f"red {_UPDATE}", "[space] t{}", f"atomic<Op::{{op}}, {_ACCESS}>"),
    Row(f"atom {_ATOMIC} cas t={_BITS}", "= [space] t t", f"compare_and_swap<{_ACCESS}>"),
    Row("membar scope=cta|gl|sys", "", "fence<Scope::{scope}>"),
    Row("fence [sc|acq_rel|acquire|release] scope=cta|cluster|gpu|sys", "", "fence<Scope::{scope}>"),
    Row("fence|membar proxy alias|async [global|shared]", "", "fence<Scope::Cta>"),
    Row("cvta space=global|shared|local|const u64", "= u64", "to_generic<Space::{space}>"),
    Row("cvta to space=global|shared|local|const u64", "= u64", "from_generic<Space::{space}>"),
    Row("isspacep space=global|shared|local", "= u64", "is_in<Space::{space}>"),
    Row(f"cp async ca|cg shared global {_HINTS}", "[shared] [global] u32 any?", "copy"),
    Row("cp async commit_group|wait_all", "", "nothing"),
    Row("cp async wait_group", "u32", "nothing"),
    Row(f"prefetch|prefetchu [global|local] L1|L2|{_L2}", "[generic]", "nothing"),
    Row(f"applypriority|discard [global] L2|{_L2}", "[generic] u32", "nothing"),
    Row(f"createpolicy fractional {_L2} [{_L2}] b64", "= f32?", "no_policy"),
)
_CONTROL = (
    Row("trap", "", "trap"),
    Row("brkpt", "", "break_point"),
    Row("nanosleep u32", "u32", "sleep"),
    # Kernels of one stream never overlap.
    Row("griddepcontrol wait|launch_dependents", "", "nothing"),
)
ROWS = (
    *_INTEGER,
    *_BIT,
    *_VIDEO_ROWS,
    *_REAL,
    *_COMPARISON,
    *_CONVERSION,
    *_WARP,
    *_MEMORY,
    *_CONTROL,
    *matrix.ROWS,
)

MASK_REGISTERS = {
    f"%lanemask_{test}": f"lane_mask<Test::{test.title()}>()" for test in ("eq", "lt", "le", "gt", "ge")
}
SPECIAL_REGISTERS = {
    **MASK_REGISTERS,
    **{
        f"%{register}.{axis}": f"{function}({number})"
        for register, function in {
            "tid": "thread",
            "ntid": "threads",
            "ctaid": "block",
            "nctaid": "blocks",
        }.items()
        for number, axis in enumerate("xyz")
    },
    "WARP_SZ": "warp_size<{warp}>()",
    "%laneid": "lane<{warp}>()",
    "%warpid": "warp<{warp}>()",
    "%nwarpid": "most_warps()",
    "%smid": "compute_unit()",
    "%nsmid": "most_compute_units()",
    "%gridid": "launch_number()",
    "%clock": "half_of(0, cycles())",
    "%clock_hi": "half_of(1, cycles())",
    "%clock64": "cycles()",
    "%globaltimer": "nanoseconds()",
    "%globaltimer_lo": "half_of(0, nanoseconds())",
    "%globaltimer_hi": "half_of(1, nanoseconds())",
    "%dynamic_smem_size": "dynamic_shared_bytes()",
    "%total_smem_size": "shared_bytes()",
}
REGISTER_CAVEATS = {
    "%smid": "AMD's numbers have gaps, so they are below %nsmid but not below multiProcessorCount"
}


@cache
def rows_of(opcode: str) -> list[Row]:
    return [row for row in ROWS if opcode in row.opcodes]
