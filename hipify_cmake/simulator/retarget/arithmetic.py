"""Operations whose result C++ leaves open, and where the CPU's differs from the GPU's."""

import re

from .ir import NAME, Call, Module, Operand, split

_SHIFT = re.compile(rf"\s*(%{NAME} = (?:shl|lshr|ashr)) (?:nuw |nsw |exact )*(.*)")
_TO_INTEGER = re.compile(rf"\s*(%{NAME}) = fpto([su])i (.*) to (<\d+ x i\d+>|i\d+)")
_SUFFIXES = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}

# The GPU converts the two halves of a 64-bit result one by one, and each of them saturates.
_TO_64_BITS = """
define internal i64 @hipify.fpto{sign}i(double %value) {{
  %whole = call double @llvm.trunc.f64(double %value)
  %scaled = fmul double %whole, 0x3DF0000000000000
  %high.real = call double @llvm.floor.f64(double %scaled)
  %low.real = call double @llvm.fma.f64(double %high.real, double 0xC1F0000000000000, double %whole)
  %high = call i32 @llvm.fpto{sign}i.sat.i32.f64(double %high.real)
  %low = call i32 @llvm.fptoui.sat.i32.f64(double %low.real)
  %high.wide = zext i32 %high to i64
  %low.wide = zext i32 %low to i64
  %shifted = shl i64 %high.wide, 32
  %result = or i64 %shifted, %low.wide
  ret i64 %result
}}"""


def as_on_gpu(line: str, module: Module) -> list[str] | None:
    if shift := _SHIFT.match(line):
        return _shift(shift[1], split(shift[2]), module)
    if conversion := _TO_INTEGER.match(line):
        return _to_integer(conversion[1], conversion[2], Operand.parse(conversion[3]), conversion[4], module)
    if "@llvm.canonicalize." in line and (call := Call.parse(line)):  # Older LLVM lacks it for the CPU.
        return [f"  {call.assignment}freeze {call.arguments[0]}"]
    return None


def _shape(type_name: str) -> tuple[int, str]:
    """The number of elements, which is 0 for a scalar, and their type."""
    vector = re.fullmatch(r"<(\d+) x (\w+)>", type_name)
    return (int(vector[1]), vector[2]) if vector else (0, type_name)


def _shaped(count: int, element: str) -> str:
    return f"<{count} x {element}>" if count else element


def _shift(operation: str, operands: list[str], module: Module) -> list[str] | None:
    """Only the low bits of the distance count."""
    value, distance = Operand.parse(operands[0]), operands[1]
    count, element = _shape(value.type)
    if not distance.startswith("%") or element not in ("i16", "i32", "i64"):
        return None
    highest = int(element[1:]) - 1
    mask = f"<{', '.join([f'{element} {highest}'] * count)}>" if count else highest
    masked = module.temporary()
    return [f"  {masked} = and {value.type} {distance}, {mask}", f"  {operation} {value}, {masked}"]


def _to_integer(name: str, sign: str, value: Operand, result: str, module: Module) -> list[str] | None:
    """The GPU saturates at 32 bits, and gives 0 for NaN. A narrower result is the low bits of that."""
    (count, source), bits = _shape(value.type), int(_shape(result)[1][1:])
    if bits == 64 and not count:
        return _to_64_bits(name, sign, value, module)
    wide = f"i{max(bits, 32)}"
    converted = module.temporary()
    intrinsic = _declare_saturating(module, sign, count, wide, source)
    return [
        f"  {converted} = call {_shaped(count, wide)} {intrinsic}({value})",
        f"  {name} = {'trunc' if bits < 32 else 'bitcast'} {_shaped(count, wide)} {converted} to {result}",
    ]


def _to_64_bits(name: str, sign: str, value: Operand, module: Module) -> list[str]:
    for half_sign in (sign, "u"):
        _declare_saturating(module, half_sign, 0, "i32", "double")
    for intrinsic, parameters in (("trunc", 1), ("floor", 1), ("fma", 3)):
        module.declare("double", f"@llvm.{intrinsic}.f64", ["double"] * parameters)
    module.additions[f"fpto{sign}i"] = _TO_64_BITS.format(sign=sign)
    widened = module.temporary()
    return [
        f"  {widened} = {'bitcast' if value.type == 'double' else 'fpext'} {value} to double",
        f"  {name} = call i64 @hipify.fpto{sign}i(double {widened})",
    ]


def _declare_saturating(module: Module, sign: str, count: int, result: str, source: str) -> str:
    vector = f"v{count}" if count else ""
    intrinsic = f"@llvm.fpto{sign}i.sat.{vector}{result}.{vector}{_SUFFIXES[source]}"
    module.declare(_shaped(count, result), intrinsic, [_shaped(count, source)])
    return intrinsic
