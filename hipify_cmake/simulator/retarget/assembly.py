"""Inline assembly. That of ROCm's own libraries, which only loads, stores and waits, becomes IR."""

import re

from .ir import NAME, Module, Operand, closing, split
from .lockstep import MEET

_ASSEMBLY = re.compile(
    rf"\s*(%{NAME} = )?(?:tail )?call (?:(?:noundef|contract|fast|n\w+|a\w+|reassoc)(?:\([^)]*\))? )*"
    r'(.*?) asm [\w ]*"([^"]*)", "([^"]*)"\('
)
_WITHOUT_EFFECT = re.compile(r"(s_wait|s_nop|s_setprio|buffer_(wb|inv|gl)|;|//).*")
_LOAD = re.compile(r"(?:(?:flat|global)_load|ds_read|ds_load)_(\w+) \$0, \$1\b(?!.*offset).*")
_STORE = re.compile(r"(?:(?:flat|global)_store|ds_write|ds_store)_(\w+) \$0, \$1\b(?!.*offset).*")
_BITS = {"byte": 8, "short": 16, "dword": 32, "dwordx2": 64, "dwordx4": 128}


def lowered(line: str, module: Module) -> list[str] | None:
    found = _ASSEMBLY.match(line) if " asm " in line else None
    if not found:
        return None
    assignment, result, text, constraints = found[1] or "", found[2], found[3], found[4]
    operands = [Operand.parse(part) for part in split(line[found.end() : closing(line, found.end() - 1)])]
    statements = filter(None, map(str.strip, text.replace("\\09", " ").split("\\0A")))
    instructions = [statement for statement in statements if not _WITHOUT_EFFECT.fullmatch(statement)]

    if not instructions and not assignment:
        return [MEET] if "~{memory}" in constraints else []
    if not instructions and re.match(r"=&?\w,0(,~|$)", constraints):
        return [f"  {assignment}freeze {operands[0]}"]
    if len(instructions) == 1 and operands and operands[0].type.startswith("ptr"):
        load, store = _LOAD.fullmatch(instructions[0]), _STORE.fullmatch(instructions[0])
        if load and (bits := _bits(load[1])):
            widen = "sext" if load[1][0] in "si" else "zext"
            return _load(assignment, result, operands[0], bits, widen, module.temporary())
        if store and (bits := _bits(store[1])):
            return _store(operands[0], operands[1], bits, module.temporary())
    # calls.py makes a stop of this.
    return [f'  {assignment}unmodelled {result} "the inline assembly `{"; ".join(instructions)}`"']


def _bits(width: str) -> int | None:
    """Of a width such as `dwordx2`, `ushort` or `b64`."""
    numbered = re.fullmatch(r"[bui](\d+)", width)
    return int(numbered[1]) if numbered else _BITS.get(width) or _BITS.get(width[1:])


def _is_wider(type_name: str, bits: int) -> bool:
    return type_name[0] == "i" and int(type_name[1:]) > bits


def _load(assignment: str, result: str, address: Operand, bits: int, widen: str, narrow: str) -> list[str]:
    if not _is_wider(result, bits):
        return [f"  {assignment}load volatile {result}, {address}, align 1"]
    return [
        f"  {narrow} = load volatile i{bits}, {address}, align 1",
        f"  {assignment}{widen} i{bits} {narrow} to {result}",
    ]


def _store(address: Operand, value: Operand, bits: int, narrow: str) -> list[str]:
    if not _is_wider(value.type, bits):
        return [f"  store volatile {value}, {address}, align 1"]
    return [
        f"  {narrow} = trunc {value} to i{bits}",
        f"  store volatile i{bits} {narrow}, {address}, align 1",
    ]
