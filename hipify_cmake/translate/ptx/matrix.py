"""The rows for tensor cores: `mma` in every dense shape and type up to sm_80, `ldmatrix` and `movmatrix`."""

from collections.abc import Iterator

from .rows import Row

# For a type of C or D: the type of its registers, and how many elements one holds.
_SUM_REGISTERS = {"f16": ("b32", 2), "f32": ("f32", 1), "s32": ("s32", 1)}


def _row(form: str, operands: str, function: str) -> Row:
    return Row(form, operands, function, header="hipify/mma/instructions.h", needs_32_lanes=True)


def _products(shapes: str, bits: int, factors: str, sums: str, formats: str) -> Iterator[Row]:
    """`shapes` has words such as 16x32, for m16n8k32. The 32 lanes share each matrix evenly."""
    register, per_register = _SUM_REGISTERS[sums]
    for shape in shapes.split():
        m, k = map(int, shape.split("x"))
        of_a, of_b, of_c = m * k * bits // 1024, 8 * k * bits // 1024, m // 4 // per_register
        yield _row(
            f"mma sync aligned m{m}n8k{k} row col {sums} {factors} {sums}",
            f"={{{of_c}}} b32{{{of_a}}} b32{{{of_b}}} {register}{{{of_c}}}",
            f"multiply_matrices<{sums.capitalize()}, {formats}>",
        )


_INTEGERS = "factor::{a}, factor::{b}, {satfinite}"
_QUAD_PAIRS = "mma sync aligned m8n8k4 a=row|col b=row|col"

ROWS = (
    *_products("16x8 16x16", 16, "f16 f16", "f16", "factor::F16"),
    *_products("16x8 16x16", 16, "f16 f16", "f32", "factor::F16"),
    *_products("16x8 16x16", 16, "bf16 bf16", "f32", "factor::Bf16"),
    *_products("16x4 16x8", 32, "tf32 tf32", "f32", "factor::Tf32"),
    *_products("8x16 16x16 16x32", 8, "[satfinite] a=s8|u8 b=s8|u8", "s32", _INTEGERS),
    *_products("8x32 16x32 16x64", 4, "[satfinite] a=s4|u4 b=s4|u4", "s32", _INTEGERS),
    *_products("8x128 16x128 16x256", 1, "b1 b1 op=xor|and popc", "s32", "factor::{op}"),
    _row(
        "mma sync aligned m8n8k4 row col [round=rn|rz|rm|rp] f64 f64 f64 f64",
        "={2} f64{1} f64{1} f64{2}",
        "multiply_doubles<Rounding::{round}>",
    ),
    *(
        _row(f"{_QUAD_PAIRS} {types}", operands, "multiply_in_quad_pairs<{d}, Major::{a}, Major::{b}>")
        for types, operands in (
            ("d=f16 f16 f16 f16", "={4} b32{2} b32{2} b32{4}"),
            ("d=f32 f16 f16 f16", "={8} b32{2} b32{2} b32{4}"),
            ("d=f32 f16 f16 f32", "={8} b32{2} b32{2} f32{8}"),
        )
    ),
    *(
        _row(
            f"ldmatrix sync aligned m8n8 x{count} [trans] [space=generic|shared] b16",
            f"={{{count}}} [space]",
            "load_matrices<{count}, {trans}>",
        )
        for count in (1, 2, 4)
    ),
    _row("movmatrix sync aligned m8n8 trans b16", "= b32", "transposed_matrix"),
)
